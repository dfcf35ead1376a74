# shellcheck shell=bash
# dated_ca NAME END: makes the configuration trust a CA that was made a year ago, and ends then.
dated_ca() {
  local dir=$LAB/ca-$1
  mkdir "$dir" && touch "$dir/index"
  printf '[ca]\ndefault_ca=own\n[own]\ndatabase=%s/index\nnew_certs_dir=%s\nrand_serial=yes\npolicy=any\n[any]\nCN=supplied\n' \
    "$dir" "$dir" >"$dir/config"
  openssl req -new -newkey rsa:2048 -nodes -subj /CN=ca -keyout "$dir/key" -out "$dir/request"
  openssl ca -batch -notext -selfsign -md sha256 -config "$dir/config" -keyfile "$dir/key" -in "$dir/request" -out "$dir/crt" \
    -startdate "$(date -u -d '1 year ago' +%y%m%d%H%M%SZ)" -enddate "$(date -u -d "$2" +%y%m%d%H%M%SZ)"
  trust_ca "validatingwebhookconfiguration/$1.trust.example" "$dir/crt"
}
apply_later
dated_ca expired yesterday
dated_ca expiring '3 days'
