# A lab's own Linux machines, over SSH. Each needs Python 3.11 or later with venv, and rsync.
# Fill in the addresses and the account, then from the checkout:  ray up deploy/lab.yaml
#
# Give addresses on a private network: Ray listens on it, behind a token that `ray up` hands out.
# `ray up` and `ray down` stop every Ray process of this account on these machines.
cluster_name: glyphstream
auth_mode: token
provider:
  type: local
  head_ip: HEAD_ADDRESS
  worker_ips: [WORKER_ADDRESS]
auth:
  ssh_user: ACCOUNT
  ssh_private_key: ~/.ssh/glyphstream  # Ray copies this key to the head, so make one for the purpose

file_mounts:
  ~/glyphstream: .
rsync_exclude: ["**/.git", "**/.venv", "**/build", "**/runs", "**/.*_cache"]
rsync_filter: [.gitignore]
setup_commands:
  - bash ~/glyphstream/deploy/install.sh

head_start_ray_commands:
  - ray stop
  # Ray posts one report even with its statistics off, so the report is sent nowhere.
  # Its newer autoscaler never starts the workers of a fixed list of machines.
  - >-
    ulimit -n 65536; RAY_enable_autoscaler_v2=0 RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:9
    ray start --head --port=6379 --dashboard-host=127.0.0.1 --metrics-export-port=8080
    --autoscaling-config=~/ray_bootstrap_config.yaml
worker_start_ray_commands:
  - ray stop
  - ulimit -n 65536; ray start --address=$RAY_HEAD_IP:6379 --metrics-export-port=8080
