"""Running the commands from tests."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from optstone.core.system import conda, llvm

ROOT = Path(__file__).resolve().parents[2]
INPUTS = Path(__file__).resolve().parent / "Inputs"

HARDWARE = "this machine cannot run it: "  # starts the reason for a skip that CI allows
needs_releases = pytest.mark.skipif(not conda.client(), reason="releases need micromamba")


def call(command, cwd=None, env=None, stdin=subprocess.DEVNULL):
    """`both` holds standard output and standard error. No command may end in a traceback."""
    inherited = {name: value for name, value in os.environ.items() if name != "CC"}
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env={**inherited, **{name: str(value) for name, value in (env or {}).items()}},
        stdin=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    done.both = done.stdout + done.stderr
    assert "Traceback" not in done.both, done.both
    return done


def optstone(*words, cwd=None, env=None, root=ROOT, stdin=subprocess.DEVNULL):
    command = [sys.executable, "-m", "optstone", *words]
    return call(command, cwd or root, {"PYTHONPATH": root / "tools", **(env or {})}, stdin)


def script(path, body):
    """An executable shell script, such as a wrapper that makes a real compiler misbehave."""
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def children(pid):
    return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_running(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(")")[2].split()[0] != "Z"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Project:
    def __init__(self, root):
        self.root = root
        (root / "corpus").mkdir(parents=True)
        (root / "expected").mkdir()
        shutil.copy(ROOT / "lit.cfg.py", root)
        shutil.copytree(ROOT / "tools", root / "tools", ignore=shutil.ignore_patterns("tests"))

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def optstone(self, *words, env=None):
        return optstone(*words, env=env, root=self.root)

    def lit(self, *words, cwd=None, env=None):
        return call([*llvm.lit(), *words], cwd or self.root, env)


def fake_conda(folder, versions):
    """The environment for an empty cache, and a micromamba whose every gcc is this machine's.

    Each claims the version asked for. Installs are logged in `installs`, and take $PAUSE seconds.
    """
    listing = json.dumps({"result": {"pkgs": [{"version": each} for each in versions]}})
    macros = "-w -D__GNUC__=$1 -D__GNUC_MINOR__=$2 -D__GNUC_PATCHLEVEL__=$3"
    body = f"""set -e
        if [ "$1" = search ]; then echo '{listing}'; exit; fi
        cc="$5/bin/x86_64-conda-linux-gnu-gcc"
        mkdir -p "$5/bin"; echo "$6" >> '{folder}/installs'; sleep "${{PAUSE:-0}}"
        set -- $(echo "${{6#*==}}" | tr . ' ')
        cat > "$cc" <<END
#!/bin/sh
case " \\$* " in *" -E "*) exec gcc {macros} "\\$@";; esac
exec gcc \\$FLAGS_$1 "\\$@"
END
        chmod +x "$cc"
    """
    client = script(folder / "micromamba", body)
    return {"XDG_CACHE_HOME": str(folder / "cache"), "MAMBA_EXE": str(client)}


def ran(folder, sources, command=("gcc",), runner=()):
    """Builds generated cases at -O0, and runs them. `sources` is one unit, or several."""
    units = [sources] if isinstance(sources, str) else sources
    names = [f"unit{at}.c" for at in range(len(units))]
    for name, source in zip(names, units, strict=True):
        (folder / name).write_text(source)
    built = call([*command, "-O0", "-w", *names, "-o", "cases", "-lm"], folder)
    assert built.returncode == 0, built.both
    return call([*runner, "./cases"], folder)
