"""The models that Tabletale can fetch, pinned by commit, and each file by its size and SHA-256 sum."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path


@dataclass(frozen=True)
class File:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Archive:
    """A zip file whose sum is not known, so that it is held to limits and to its contents instead."""

    url: str
    mirror: str
    """The environment variable that gives another address."""
    size: int
    """Roughly, for display."""
    most_bytes: int
    most_unpacked_bytes: int
    needs: tuple[str, ...]
    """Files that must be in its one top folder."""


@dataclass(frozen=True)
class Package:
    requirement: str
    """As pip takes it, with an exact version."""
    size: int


@dataclass(frozen=True)
class Model:
    purpose: str
    licence: str
    repository: str
    commit: str
    """In full. A branch would move when the publisher edits a file, which would then fail its checksum."""
    files: dict[str, File]
    """Each file's path in the repository, and what it is on disk."""
    default: bool = False
    """Whether a game with default settings needs it."""
    convert: Callable[[Path, Path], None] | None = None
    """Turns the folder of downloaded files into the folder that is kept."""
    adapter: Path | None = None
    """Our own change to the weights, which `convert` applies."""
    needs_adapter: bool = False
    """Whether a folder that was converted without that very adapter is of no use."""
    archive: Archive | None = None
    """Takes the place of a repository and its files."""
    package: Package | None = None
    """Holds the files, in place of a repository."""

    @property
    def size(self) -> int:
        """Bytes to download."""
        whole = self.archive or self.package
        return whole.size if whole else sum(file.size for file in self.files.values())


def _convert_whisper(source: Path, target: Path, adapter: Path | None) -> None:
    # Imported late because it loads onnx.
    from voice.backends.whisper.conversion import convert

    convert(source, target, adapter)


def _convert_parakeet(source: Path, target: Path) -> None:
    # Imported late because it loads onnx.
    from voice.backends.parakeet.conversion import convert

    convert(source, target, _PARAKEET_ADAPTER)


def _convert_deberta(source: Path, target: Path) -> None:
    # Imported late because it loads onnx.
    from tabletale.downloads.deberta_conversion import convert

    convert(source, target, _DEBERTA_ADAPTER)


def _convert_smollm(source: Path, target: Path) -> None:
    # Imported late because it loads onnx.
    from tabletale.downloads.smollm_conversion import convert

    convert(source, target)


def _piper(voice: str, purpose: str, weights: str, settings: tuple[int, str], default: bool = False) -> Model:
    path = f"en/en_US/{voice}/medium/en_US-{voice}-medium.onnx"
    return Model(
        purpose=purpose,
        licence="MIT",
        repository="rhasspy/piper-voices",
        commit="787e2bde51f316fdd6727dbe37b765f37c766413",
        files={
            path: File("voice.onnx", 63_531_379, weights),
            f"{path}.json": File("voice.onnx.json", *settings),
        },
        default=default,
    )


_ADAPTERS = {size: Path(__file__).with_name("adapters") / f"whisper-{size}.npz" for size in ("base.en", "small")}
_PARAKEET_ADAPTER = Path(__file__).with_name("adapters") / "parakeet.npz"
_DEBERTA_ADAPTER = _PARAKEET_ADAPTER.with_name("deberta-nli.npz")
_TOKENIZER = 2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"
_OTHER_TOKENIZERS = {
    "base.en": (2_405_679, "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0"),
    "large-v3-turbo": (2_710_337, "297b13372ac43916285644fb9687add3cc62ee2a1adb60da3dc25cc94c1871fd"),
}


def _whisper(size: str, commit: str, purpose: str, *files: tuple[int, str], default: bool = False) -> Model:
    names = ("config.json", "generation_config.json", "model.safetensors")
    own = [File(name, *file) for name, file in zip(names, files, strict=True)]
    tokenizer = File("tokenizer.json", *_OTHER_TOKENIZERS.get(size, _TOKENIZER))
    return Model(
        purpose=purpose,
        licence="MIT" if size.endswith("turbo") else "Apache-2.0",
        repository=f"openai/whisper-{size}",
        commit=commit,
        files={file.name: file for file in (*own, tokenizer)},
        default=default,
        convert=partial(_convert_whisper, adapter=_ADAPTERS.get(size)),
        adapter=_ADAPTERS.get(size),
    )


_PARAKEET_FILES = (
    File("config.json", 1153, "e747b85e1bdfd300c8b8ac63bac8dd5221f8fe9bc275b48d06c735fcd6971b6e"),
    File("tokenizer.json", 1_159_960, "bd321b096832a3f270bd3b2a88823957920f1a5c5ada71114a26ea729d0cbe91"),
    File("model.safetensors", 2_508_311_120, "3a2026366188c8c68598edbbff92f8d11590a08e0ae2e6775544e7b07d6a5e11"),
)
_SMOLLM_FILES = (
    File("config.json", 704, "1d556eab73b69c7f11f64c557a2f9c6f440bd4c6b89bb2584a6b498c92603843"),
    File("tokenizer.json", 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"),
    File("model.safetensors", 269_060_552, "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1"),
)
_DEBERTA_FILES = (
    File("config.json", 1053, "8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342"),
    File("tokenizer.json", 8_656_624, "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964"),
    File("model.safetensors", 283_353_172, "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9"),
)

# The narrator's, and then the players', best first. The second letter is "f" for a woman's.
KOKORO_VOICES = {
    "af_heart": "d583ccff3cdca2f7fae535cb998ac07e9fcb90f09737b9a41fa2734ec44a8f0b",
    "af_bella": "f69d836209b78eb8c66e75e3cda491e26ea838a3674257e9d4e5703cbaf55c8b",
    "am_michael": "1d1f21dd8da39c30705cd4c75d039d265e9bc4a2a93ed09bc9e1b1225eb95ba1",
    "bf_emma": "669fe0647f9dd04fcab92f1439a40eeb4c8b4ab1f82e4996fe3d918ce4a63b73",
    "am_fenrir": "c27989f741f7ee34d273a39d8a595cc0837d35f5ced9a29b7cc162614616df43",
    "af_sarah": "4409fbc125afabacc615d94db5398d847006a737b0247d6892b7a9a0007a2f0a",
    "am_puck": "fcf73c989033e9233e0b98713eca600c8c74dcc1614b37009d5450ff4a2274a0",
    "bm_george": "c4b235a4c1f2cd3b939fed08b899ce9385638b763f7b73a59616c4fc9bd6c9bc",
    "af_kore": "9be5221b6a941c04b561959b8ff0b06e809444dcc4ab7e75a7b23606f691819e",
    "bm_fable": "f889083196807b4adb15e9204252165f503b8d33d3982e681c52443c49d798f1",
    "af_aoede": "4a004c33430762e2461eedb2013fad808ef4ab3121f5300f554476caf58d8361",
    "bf_isabella": "3754352c4aaa46d17f27654ab7518d65b62ad6163a0f55a5f4330c2da2c4e94f",
    "bm_lewis": "b8f671cef828c30e66fdf0b0756a76bba58f6bb3398cbbf27058642acbcedb97",
}

CATALOGUE: dict[str, Model] = {
    "whisper-base-en": _whisper(
        "base.en",
        "911407f4214e0e1d82085af863093ec0b66f9cd6",
        "Hears what players say",
        (1937, "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76"),
        (1531, "c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f"),
        (290_401_888, "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5"),
        default=True,
    ),
    "parakeet": Model(
        purpose="Hears the story's words, and unclear commands, again",
        licence="CC-BY-4.0",
        repository="nvidia/parakeet-tdt-0.6b-v3",
        commit="541d1f99c6b0c3cd0b11a95167540bb8edefd82b",
        files={file.name: file for file in _PARAKEET_FILES},
        default=True,
        convert=_convert_parakeet,
        adapter=_PARAKEET_ADAPTER,
    ),
    "smollm": Model(
        purpose="Tells which words suit the story",
        licence="Apache-2.0",
        repository="HuggingFaceTB/SmolLM2-135M",
        commit="93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
        files={file.name: file for file in _SMOLLM_FILES},
        default=True,
        convert=_convert_smollm,
    ),
    "whisper-base": _whisper(
        "base",
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
        "The benchmarks' baseline",
        (1983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"),
        (3807, "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4"),
        (290_403_936, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"),
    ),
    "whisper-tiny": _whisper(
        "tiny",
        "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
        "Hears with --quality fast",
        (1983, "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98"),
        (3747, "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512"),
        (151_061_672, "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395"),
    ),
    "whisper-small": _whisper(
        "small",
        "973afd24965f72e36ca33b3055d56a652f456b4d",
        "Hears with --quality best",
        (1967, "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4"),
        (3868, "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53"),
        (966_995_080, "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"),
    ),
    "whisper-turbo": _whisper(
        "large-v3-turbo",
        "41f01f3fe87f28c78e2fbf8b568835947dd65ed9",
        "A baseline for the second listening",
        (1256, "c5b526b3e3cd64cd8940dabb45e8ba726629e22d8ed389c29b552f9140daf04a"),
        (3772, "cce11bfe3aaa6ae9e072ea2637caaec8795e68d9b67e655a5af16ee509681a4c"),
        (1_617_824_864, "542566a422ae4f3fd23f1ba11add198fca01bbf82e66e6a2857b3f608b1eb9d1"),
    ),
    "vosk": Model(
        purpose="Hears with --stt vosk",
        licence="Apache-2.0",
        repository="",
        commit="",
        files={},
        archive=Archive(
            url="https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
            mirror="TABLETALE_VOSK_URL",
            size=40_000_000,
            most_bytes=100_000_000,
            most_unpacked_bytes=300_000_000,
            needs=("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst"),
        ),
    ),
    "silero": Model(
        purpose="Tells speech from other sound",
        licence="MIT",
        repository="",
        commit="",
        package=Package("silero-vad==6.2.0", 6_118_499),
        files={
            "silero_vad/data/silero_vad_16k_op15.onnx": File(
                "model.onnx", 1_289_603, "7ed98ddbad84ccac4cd0aeb3099049280713df825c610a8ed34543318f1b2c49"
            )
        },
        default=True,
    ),
    "minilm": Model(
        purpose="Proposes which sentences are alike",
        licence="Apache-2.0",
        repository="Xenova/all-MiniLM-L6-v2",
        commit="751bff37182d3f1213fa05d7196b954e230abad9",
        files={
            "tokenizer.json": File(
                "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
            ),
            "onnx/model_quantized.onnx": File(
                "model.onnx", 22_972_370, "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
            ),
        },
        default=True,
    ),
    "deberta-nli": Model(
        purpose="Tells whether two sentences say the same",
        licence="Apache-2.0",
        repository="cross-encoder/nli-deberta-v3-xsmall",
        commit="a150876415327c80daeff35ca6f68f5ed8cf5c24",
        files={file.name: file for file in _DEBERTA_FILES},
        default=True,
        convert=_convert_deberta,
        adapter=_DEBERTA_ADAPTER,
        needs_adapter=True,
    ),
    "kokoro": Model(
        purpose="Narrates recaps",
        licence="Apache-2.0",
        repository="onnx-community/Kokoro-82M-v1.0-ONNX",
        commit="1939ad2a8e416c0acfeecc08a694d14ef25f2231",
        files={
            **{f"voices/{name}.bin": File(f"{name}.bin", 522_240, sha256) for name, sha256 in KOKORO_VOICES.items()},
            "tokenizer.json": File(
                "tokenizer.json", 3497, "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34"
            ),
            "onnx/model_quantized.onnx": File(
                "model.onnx", 92_361_116, "fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478"
            ),
        },
    ),
    "piper-ljspeech": _piper(
        "ljspeech",
        "The host's voice",
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        (4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
        default=True,
    ),
    "piper-john": _piper(
        "john",
        "Another voice",
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        (4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    ),
    "piper-kristin": _piper(
        "kristin",
        "The players' voice in the demo",
        "5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4",
        (4968, "5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c"),
    ),
    "piper-norman": _piper(
        "norman",
        "Another voice",
        "b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71",
        (4968, "6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d"),
    ),
    "piper-bryce": _piper(
        "bryce",
        "Another voice",
        "dc9caa6c313199ffb5ac698b6e542fa6cba388aeaf2731e25262e33b9810aef1",
        (4966, "7ceb1bc4af6d4e41b6d1edbb86c67e91e01eaa71f66db4cd0ae92ac704d415be"),
    ),
}
