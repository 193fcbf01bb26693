"""The entry point. It loads nothing else until Ctrl-C can be caught."""

import sys


def main() -> None:
    try:
        from tabletale import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)
    except (ImportError, OSError) as error:
        from tabletale.errors import missing_runtime

        if cure := missing_runtime(error):
            sys.exit(cure)
        raise


if __name__ == "__main__":
    main()
