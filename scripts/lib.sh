# shellcheck shell=bash
# Sourced by every script: moves to the root, and provides fail, need and a $scratch folder.
set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true # not in the bash that macOS ships
CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# need TOOL HOW-TO-GET-IT. Asks for the version, since rustup leaves stubs of absent tools.
need() {
    "$1" --version >/dev/null 2>&1 || fail "$1 is missing; get it with: $2"
}

need cargo 'the installer at https://rustup.rs'

# The three solutions that are held to more than a right answer.
export bundled='g2048 kingmoves npuzzle'

problems() {
    for source in crates/*/src/main.rs; do
        source=${source#crates/}
        [[ $source == harness/* ]] || echo "${source%%/*}"
    done
}

# Copies the working tree, as a fresh clone would have it, to a new folder.
copy_tree() {
    need git 'apt install git'
    mkdir "$1"
    git ls-files -z --cached --others --exclude-standard | tar -c --null -T - -f - | tar -x -f - -C "$1"
}

tools=${XDG_CACHE_HOME:-$HOME/.cache}/judge-ready

# provide FOLDER PACKAGE...: installs packages from conda-forge into $tools/FOLDER, once.
provide() {
    [[ ! -e $tools/$1/complete ]] || return 0
    need micromamba 'the installer at https://mamba.readthedocs.io'
    rm -rf "${tools:?}/$1"
    micromamba create --yes --quiet --prefix "$tools/$1" --override-channels -c conda-forge "${@:2}"
    touch "$tools/$1/complete"
}
