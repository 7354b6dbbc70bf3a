#!/usr/bin/env bash
# Judges an exported package as an importing judge would, using nothing of gyre.
# Prints each flaw, and then one closing line.
set -u
package=$1

g++ -std=c++17 -O1 -o validator "$package"/input_validators/*.cpp || exit
expect_status() {
  ./validator 2>/dev/null
  [ $? = "$1" ] || echo "the validator did not give $1 for $2"
}
for input in "$package"/data/*/*.in; do expect_status 42 "${input##*/}" <"$input"; done
sample=$package/data/sample/1.in
for edit in 's/^/0/' 's/$/ /' 's/ /  /' 's/$/\r/' "\$G" "\$d" '2s/[0-9]*/-2/' '2s/^/99999999999999999999/'; do
  sed "$edit" "$sample" | expect_status 43 "$edit"
done
head -c -1 "$sample" | expect_status 43 "no final newline"
cksum "$package"/data/*/*.in | cut -d' ' -f1,2 | sort | uniq -d

g++ -std=c++17 -O1 -o judge "$package"/output_validators/*.cpp || exit
judge() { ./judge "$1" "${1%.in}.ans" ./; }
expect_judged() {
  sed "$2" "${sample%.in}.ans" | judge "$sample"
  [ $? = "$1" ] || echo "the output validator did not give $1 for $2"
}
for edit in '' 's/$/ \t/' 's/$/\r/' "\$G"; do expect_judged 42 "$edit"; done
for edit in 's/^/ /' '1s/^/\n/' 's/$/0/' "\$d" "\$p"; do expect_judged 43 "$edit"; done
if grep -q ' ' "${sample%.in}.ans"; then
  for edit in 's/ /  /' 's/ /\n/'; do expect_judged 43 "$edit"; done
fi

# The verdict of the first test that fails.
verdict_of() {
  for input in "$package"/data/*/*.in; do
    (ulimit -t 2 && exec "$@" <"$input" >output 2>/dev/null)
    case $? in
      0) judge "$input" <output; [ $? = 42 ] || { echo wrong_answer; return; } ;;
      137 | 152) echo time_limit_exceeded; return ;;
      *) echo run_time_error; return ;;
    esac
  done
  echo accepted
}

for source in "$package"/submissions/*/*; do
  command=(./submission)
  case $source in
    *.py) command=(python3 "$source") ;;
    *.c) gcc -O2 -w -o submission "$source" ;;
    *) g++ -O2 -w -o submission "$source" ;;
  esac
  verdict=$(verdict_of "${command[@]}")
  [ "$verdict" = "$(basename "$(dirname "$source")")" ] || echo "$source: $verdict"
done
echo "the package is sound"
