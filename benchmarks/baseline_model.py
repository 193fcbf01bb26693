"""Whisper base as a CTranslate2 int8 model, which the baseline and the tests' speech server run. Needs no torch."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file

from tabletale import downloads

Weights = dict[str, NDArray[Any]]


def folder() -> Path:
    """Downloaded and converted on first use, beside the product's own models."""
    model = replace(downloads.CATALOGUE["whisper-base"], convert=_convert)
    return downloads.ensure("baseline-whisper-base", model=model)


def _convert(source: Path, target: Path) -> None:
    spec = _describe(source)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _describe(source: Path) -> Any:
    shape = _read_json(source / "config.json")
    generation = _read_json(source / "generation_config.json")
    weights = load_file(source / "model.safetensors")
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, weights)
    _fill_decoder(spec.decoder, weights)
    spec.register_vocabulary(_vocabulary(_read_json(source / "tokenizer.json"), shape["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    return spec


def _read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _vocabulary(tokenizer: Any, size: int) -> list[str]:
    """Tokens in the order of their ids. Older tokenizers leave out the timestamps, which come last."""
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_id.update({added["id"]: added["content"] for added in tokenizer["added_tokens"]})
    named = [by_id[number] for number in range(len(by_id))]
    return named + [f"<|{step / 50:.2f}|>" for step in range(size - len(named))]


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _fill_affine(encoder.conv1, weights, "model.encoder.conv1")
    _fill_affine(encoder.conv2, weights, "model.encoder.conv2")
    _fill_stack(encoder, weights, "model.encoder")


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    # Whisper ties its output projection to its token embeddings.
    decoder.embeddings.weight = decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]
    _fill_stack(decoder, weights, "model.decoder")
    for number, layer in enumerate(decoder.layer):
        name = f"model.decoder.layers.{number}.encoder_attn"
        _fill_attention(layer.attention, weights, name, fused=("q", "kv"))


def _fill_stack(stack: Any, weights: Weights, name: str) -> None:
    """Fill what the encoder and the decoder have in common."""
    stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, f"{name}.layer_norm")
    for number, layer in enumerate(stack.layer):
        prefix = f"{name}.layers.{number}"
        _fill_attention(layer.self_attention, weights, f"{prefix}.self_attn", fused=("qkv",))
        _fill_norm(layer.ffn.layer_norm, weights, f"{prefix}.final_layer_norm")
        _fill_affine(layer.ffn.linear_0, weights, f"{prefix}.fc1")
        _fill_affine(layer.ffn.linear_1, weights, f"{prefix}.fc2")


def _fill_attention(attention: Any, weights: Weights, name: str, fused: tuple[str, ...]) -> None:
    """CTranslate2 wants the projections that share an input stacked into one matrix."""
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")
    _fill_affine(attention.linear[-1], weights, f"{name}.out_proj")
    no_bias = np.zeros_like(weights[f"{name}.q_proj.bias"])  # the key projection has none
    for linear, parts in zip(attention.linear, fused, strict=False):
        linear.weight = np.concatenate([weights[f"{name}.{part}_proj.weight"] for part in parts])
        linear.bias = np.concatenate([weights.get(f"{name}.{part}_proj.bias", no_bias) for part in parts])


def _fill_affine(layer: Any, weights: Weights, name: str) -> None:
    layer.weight, layer.bias = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
