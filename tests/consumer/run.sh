#!/usr/bin/env bash
# Uses gyre from outside its tree. Usage: run.sh install|fetch|deb SOURCE_DIR BUILD_DIR
set -euo pipefail
mode=$1 source=$2 build=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

consume() {
  cmake -S "$source/tests/consumer" -B consumer "$@"
  cmake --build consumer --parallel 2
  consumer/consumer
}

consume_with_pkg_config() {
  local folder flags
  folder=$(find "$1" -name pkgconfig)
  flags=$(PKG_CONFIG_LIBDIR=$folder pkg-config --cflags --libs 'gyre >= 1.1')
  xargs c++ -std=c++20 -Werror "$source/tests/consumer/main.cpp" -o plain <<<"$flags"
  ./plain
}

# Everything that the command needs is built into it, so it must not know where its source was.
stands_alone() {
  if grep -qF "$source" "$1"; then exit 1; fi
  echo 2 2 1 1 2 3 4 | "$1" explain rings --lang ko --html page.html
  grep -q 테두리 page.html
}

case $mode in
  install)
    cmake --install "$build" --prefix installed --strip
    mv installed moved
    stands_alone moved/bin/gyre
    consume -DCMAKE_PREFIX_PATH="$work/moved"
    consume_with_pkg_config "$work/moved"
    ;;
  fetch)
    git init -q -b main repository
    cp -r "$source"/{CMakeLists.txt,cmake,include,src} repository
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm test
    consume -DGYRE_REPOSITORY="file://$work/repository"
    ;;
  deb)
    cpack --config "$build/CPackConfig.cmake" -B .
    dpkg-deb --extract gyre_*.deb root
    stands_alone root/usr/bin/gyre
    consume_with_pkg_config "$work/root"
    ;;
esac
