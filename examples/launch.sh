# Sourced by the launch scripts. They set $root to the checkout, then call: launch MODULE JAR [ARGUMENT...]

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

# Prints the home of a JDK 25 or later.
find_jdk() {
  local home major on_path
  on_path=$(command -v javac) && on_path=$(dirname "$(dirname "$(readlink -f "$on_path")")")
  for home in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* /opt/java/* /opt/*jdk* ~/.jdks/* ~/.sdkman/candidates/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home ~/Library/Java/JavaVirtualMachines/*/Contents/Home; do
    [[ -x $home/bin/javac && -f $home/release ]] || continue
    major=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release")
    if ((${major:-0} >= 25)); then
      echo "$home"
      return
    fi
  done
  return 1
}

# Builds a module, unless its last build is newer than every source.
build() {
  local stamp=$root/$1/target/launch.stamp log
  if [[ -f $stamp && -f $root/$1/target/$2 && -z $(find "$root" \( -name target -o -name .git \) -prune -o \
    \( -path '*/src/main/*' -o -name pom.xml -o -name rules.csv \) -newer "$stamp" -print -quit) ]]; then
    return
  fi
  command -v mvn >/dev/null || fail "Shoal builds with Maven 3.8 or later. Install it with your package manager."
  echo "Building $1..." >&2
  log=$(cd "$root" && JAVA_HOME=$jdk mvn --batch-mode --quiet --projects "$1" --also-make -Dmaven.test.skip package 2>&1) ||
    fail "$log"
  touch "$stamp"
}

launch() {
  local module=$1 jar=$2
  shift 2
  jdk=$(find_jdk) ||
    fail "Shoal needs JDK 25 or later. Install one (for example from https://adoptium.net), and set JAVA_HOME if it is in an unusual place."
  build "$module" "$jar"
  # The JVM has no switch for its notice that the Vector API is incubating.
  # shellcheck disable=SC2086
  exec "$jdk/bin/java" --add-modules jdk.incubator.vector ${JAVA_OPTS:-} -jar "$root/$module/target/$jar" "$@" \
    2> >(trap '' INT TERM; exec grep --line-buffered -v '^WARNING: Using incubator modules' >&2)
}
