# Debian's Firefox and nginx, for the rating journeys that run in and through them.
export PATH=$PATH:/usr/sbin

if ! { command -v firefox-esr && command -v nginx && command -v openssl; } >/dev/null; then
  as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends firefox-esr nginx-light openssl >/dev/null
fi
