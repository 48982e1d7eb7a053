#!/usr/bin/env bash
# `ray up deploy/lab.yaml` against two machines with sshd, a two-node job on them, and `ray down`.
#
# Both commands run `ray stop`, which kills by name, and Ray's defaults reach out to the network. So
# the laptop and each machine get network, PID and mount namespaces of their own, joined by one
# bridge with no route out. Needs root, iproute2, openssh-server and rsync.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
venv=$(cd "${1:?give the virtual environment}" && pwd)
isolated="unshare --net --pid --mount --uts --fork --kill-child --mount-proc"

if [ $$ != 1 ]; then
  for tool in ip /usr/sbin/sshd rsync curl; do
    command -v $tool >/dev/null || { echo "test-cluster needs $tool" >&2; exit 2; }
  done
  work=$(mktemp -d /var/tmp/glyphstream-cluster.XXXXXX)
  trap 'rm -rf "$work"' EXIT
  $isolated bash "$0" "$venv" "$work"
  exit
fi
work=$2

# Gives the calling namespace its own name, home and temporary folders, and the shared folder.
furnish() {
  hostname "$1"
  ip link set lo up
  for folder in /tmp /dev/shm /run /mnt; do mount -t tmpfs none $folder; done
  mkdir /mnt/home /mnt/shared /run/sshd
  mount --bind "$work/$1" /mnt/home
  mount --bind "$work/shared" /mnt/shared
  mount --bind "$work/passwd" /etc/passwd
  mount --bind "$work/hosts" /etc/hosts
}

# There is no index here, so a machine borrows the dependencies. It installs glyphstream itself.
prepare_home() {
  local home=$work/$1 packages
  mkdir -p "$home/.ssh" "$home/.config/pip"
  cp "$work/laptop/.ssh/glyphstream.pub" "$home/.ssh/authorized_keys"
  printf '[global]\nno-index = true\nno-build-isolation = false\n' >"$home/.config/pip/pip.conf"
  packages=$("$venv/bin/python" -c 'import site; print(site.getsitepackages()[0])')
  "$venv/bin/python" -m venv --without-pip "$home/glyphstream-env"
  echo "$packages" >"$(echo "$home"/glyphstream-env/lib/*/site-packages)/borrowed.pth"
  for tool in pip ray; do
    sed '1c #!/mnt/home/glyphstream-env/bin/python' "$venv/bin/$tool" >"$home/glyphstream-env/bin/$tool"
    chmod +x "$home/glyphstream-env/bin/$tool"
  done
}

# Ray needs a default route to learn its own address. This one ends at the bridge.
boot() {
  prepare_home "$1"
  $isolated bash -c "work=$work; $(declare -f furnish); furnish $1
    until ip link show eth0 &>/dev/null; do sleep 0.1; done
    ip address add $2/24 dev eth0 && ip link set eth0 up && ip route add default dev eth0
    /usr/sbin/sshd -D -f /dev/null -h $work/host-key -o StrictModes=no -o UsePAM=no & wait" &
  until [ "$(readlink /proc/$!/ns/net)" != "$(readlink /proc/1/ns/net)" ]; do sleep 0.1; done
  ip link add "to-$1" type veth peer name eth0 netns $!
  ip link set "to-$1" master bridge up
}

step() { printf '\n== %s (%ss)\n' "$1" $SECONDS; }
on_head() { ray exec "$config" "$1"; }

mkdir -p "$work"/{shared,laptop/.ssh}
sed 's|^root:[^:]*:0:0:[^:]*:[^:]*:|root:*:0:0::/mnt/home:|' /etc/passwd >"$work/passwd"
printf '127.0.0.1 localhost\n10.77.0.1 laptop\n10.77.0.2 head\n10.77.0.3 worker\n' >"$work/hosts"
ssh-keygen -q -t ed25519 -N '' -f "$work/host-key"
ssh-keygen -q -t ed25519 -N '' -f "$work/laptop/.ssh/glyphstream"
ip link add bridge type bridge && ip address add 10.77.0.1/24 dev bridge && ip link set bridge up
boot head 10.77.0.2
boot worker 10.77.0.3
furnish laptop
export HOME=/mnt/home PATH=$venv/bin:$PATH RAY_USAGE_STATS_ENABLED=0

config=$HOME/lab.yaml
sed 's/HEAD_ADDRESS/10.77.0.2/; s/WORKER_ADDRESS/10.77.0.3/; s/ACCOUNT/root/' \
  "$checkout/deploy/lab.yaml" >"$config"
cd "$checkout"

step "ray up"
ray up --yes "$config"

step "the worker joins"
joined='import ray; ray.init("auto"); assert sum(node["Alive"] for node in ray.nodes()) == 2'
until on_head "python -c '$joined'" &>/dev/null; do
  [ $SECONDS -lt 400 ] || { on_head 'tail -n 60 /tmp/ray/session_latest/logs/monitor*'; exit 1; }
  sleep 5
done

step "a client without the token is refused"
if RAY_AUTH_MODE=token RAY_AUTH_TOKEN=wrong timeout 60 ray health-check --address 10.77.0.2:6379; then exit 1; fi
RAY_AUTH_MODE=token ray health-check --address 10.77.0.2:6379

step "a pool, and a job on both nodes"
on_head 'glyphstream serve --address auto --max-workers 2'
on_head 'glyphstream train aramaic-stone --out /mnt/shared/run --address auto --nodes 2 \
  --samples 12001 --set image.size=32 --set script.characters=ayin,shin,lamed'

step "the pool's figures are among Ray's metrics"
curl --silent --noproxy '*' --header "Authorization: Bearer $(cat ~/.ray/auth_token)" \
  http://10.77.0.2:8080/metrics | grep '^ray_glyphstream_'
on_head 'glyphstream status --address auto && glyphstream serve --stop --address auto'

step "two ranks on one node, with a pool of their own and a run at a URL"
on_head 'glyphstream train aramaic-stone --out file:///mnt/shared/second --address auto --nodes 1 \
  --devices 2 --samples 1000 --set image.size=32'
[ -s /mnt/shared/second/report.html ]

step "a sweep on both nodes, with more trials than CPUs"
on_head 'glyphstream scale aramaic-stone --out /mnt/shared/sweep --address auto --seeds 3 --steps 12 \
  --sizes 200,fresh --set image.size=32'
python - <<'PYTHON'
import json, pathlib
trials = [json.loads(file.read_text()) for file in pathlib.Path("/mnt/shared/sweep/trials").iterdir()]
assert len(trials) == 6 and {trial["node"] for trial in trials} == {"10.77.0.2", "10.77.0.3"}, trials
PYTHON

step "the run is fetched"
ray rsync-down "$config" /mnt/shared/run/ "$HOME/run/"
python - <<'PYTHON'
import json, pathlib
record = json.loads((pathlib.Path.home() / "run/run.json").read_text())
print({name: record[name] for name in ("status", "nodes")}, record["validation"]["top1"])
assert (record["status"], record["nodes"]) == ("finished", 2) and record["validation"]["top1"] > 0.7
PYTHON

step "ray down"
ray down --yes "$config"
# It stops the head. A worker's Ray ends by itself, once it has missed the head for a minute.
deadline=$((SECONDS + 150))
for address in 10.77.0.2 10.77.0.3; do
  while ssh -q -i ~/.ssh/glyphstream -o StrictHostKeyChecking=no root@$address 'grep -qsx raylet /proc/*/comm'; do
    [ $SECONDS -lt $deadline ] || { echo "Ray still runs on $address" >&2; exit 1; }
    sleep 3
  done
done
step "passed"
