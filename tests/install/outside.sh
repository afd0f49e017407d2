#!/usr/bin/env bash
# Uses Vigil from outside its checkout, in one of the ways that docs/installing.md gives.
# Usage: outside.sh WAY BUILD_FOLDER
set -euo pipefail

tests=$(cd "$(dirname "$0")" && pwd)
source=$(dirname "$(dirname "$tests")")
example=$source/docs/example
build=$2
scratch=$(mktemp -d "$build/outside.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

expect() {
    if [[ $2 != *"$1"* ]]; then
        printf 'expected:\n%s\nbut found:\n%s\n' "$1" "$2" >&2
        exit 1
    fi
}

door_try() {
    expect 'creak, with the visitor at -2.0
slam, with the visitor at 2.0
click, with the visitor at 4.0
the door is Locked' "$("$1" "$example/door.json")"
}

# The prefix is moved afterwards, so that nothing can depend on where it was.
component_install() {
    cmake --install "$build" --component "$1" --prefix "$scratch/first" >/dev/null
    mv first "$2"
}

# A marked copy of the data shows that it is the one that the program reads.
game_try() {
    local prefix=$1
    expect '"outcome":"won"' "$("$prefix/bin/vigil" run --json)"
    "$prefix/bin/vigil" check --strict
    echo '{"extends": "base", "title": "Installed"}' >"$prefix/share/vigil/enemies/mark.json"
    ln -s "$prefix/bin/vigil" linked
    expect Installed "$(./linked show mark)"
    ./linked init "my data"
    expect Installed "$(./linked show mark --data "my data")"
    desktop-file-validate "$prefix/share/applications/vigil.desktop"
    test -s "$prefix/share/icons/hicolor/scalable/apps/vigil.svg"
    test -s "$prefix/share/man/man6/vigil.6"
}

case $1 in
find_package)
    component_install library "a prefix"
    cmake -S "$example" -B door -DCMAKE_PREFIX_PATH="$scratch/a prefix"
    cmake --build door
    door_try door/door
    ;;
pkg_config)
    component_install library prefix
    folder=$(dirname "$(find prefix -name vigil-hfsm.pc)")
    read -ra flags < <(PKG_CONFIG_PATH=$folder pkg-config --cflags --libs vigil-hfsm)
    cc -std=c11 -Wall -Werror "$example/door.c" "${flags[@]}" -o door
    door_try ./door
    c++ -std=c++11 -Wall -Werror "$tests/from_cpp.cpp" "${flags[@]}" -o menu
    expect menu.Title "$(./menu)"
    ;;
fetch_content)
    mkdir vigil
    cp -R "$source"/{CMakeLists.txt,cmake,ai,engine} vigil
    git -C vigil init --quiet --initial-branch main
    git -C vigil add .
    git -C vigil -c user.name=test -c user.email=test -c commit.gpgsign=false commit --quiet -m all
    cmake -S "$example" -B door -DVIGIL_URL="file://$scratch/vigil" -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
    cmake --build door --parallel 2
    door_try door/door
    ;;
game)
    component_install game "游戏 prefix"
    game_try "$scratch/游戏 prefix"
    ;;
deb)
    cpack --config "$build/CPackConfig.cmake" -B "$scratch"
    depends=$(dpkg-deb --field vigil_*.deb Depends)
    for package in libsdl2-2.0 libsdl2-ttf libsdl2-image libsdl2-mixer libcjson libfontconfig zlib1g fonts-; do
        expect "$package" "$depends"
    done
    dpkg-deb --extract vigil_*.deb root
    game_try "$scratch/root/usr"
    ;;
*)
    echo "unknown way: $1" >&2
    exit 2
    ;;
esac
