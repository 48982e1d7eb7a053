# Google Cloud: a small head, spot CPU machines that render, and GPU machines that train.
# Checked against Ray's schema only. Fill in the project and the image, then:  ray up deploy/gcp.yaml
#
# This adds no firewall rule. The default network admits SSH from outside, and no port of Ray's.
cluster_name: glyphstream
auth_mode: token
max_workers: 12
idle_timeout_minutes: 5
provider:
  type: gcp
  region: us-central1
  availability_zone: us-central1-a
  project_id: PROJECT_ID
auth:
  ssh_user: ubuntu

head_node_type: head
available_node_types:
  head:
    resources: {CPU: 0}
    node_config: &machine
      machineType: n2-standard-4
      disks:
        - boot: true
          autoDelete: true
          type: PERSISTENT
          initializeParams:
            diskSizeGb: 120
            sourceImage: IMAGE_PATH  # an Ubuntu 24.04 image with NVIDIA's driver
  renderer:
    min_workers: 0
    max_workers: 8
    resources: {CPU: 32}
    node_config:
      <<: *machine
      machineType: c2d-highcpu-32
      scheduling: [{preemptible: true}]
  trainer:
    min_workers: 0
    max_workers: 4
    resources: {CPU: 12, GPU: 1}  # of 16 cores, so that four stay free for the rank
    node_config:
      <<: *machine
      machineType: g2-standard-16
      scheduling: [{onHostMaintenance: TERMINATE}]
      # Ray gives its account, which may write to Cloud Storage, to the head alone.
      serviceAccounts:
        - email: ray-autoscaler-sa-v1@PROJECT_ID.iam.gserviceaccount.com
          scopes: [https://www.googleapis.com/auth/cloud-platform]

file_mounts:
  ~/glyphstream: .
rsync_exclude: ["**/.git", "**/.venv", "**/build", "**/runs", "**/.*_cache"]
rsync_filter: [.gitignore]
setup_commands:
  - sudo apt-get update -qq && sudo apt-get install -y -qq python3-venv
  - bash ~/glyphstream/deploy/install.sh google-api-python-client cryptography
head_setup_commands: []

head_start_ray_commands:
  - ray stop
  # Ray posts one report even with its statistics off, so the report is sent nowhere.
  - >-
    ulimit -n 65536; RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:9
    ray start --head --port=6379 --dashboard-host=127.0.0.1 --metrics-export-port=8080
    --autoscaling-config=~/ray_bootstrap_config.yaml
worker_start_ray_commands:
  - ray stop
  - ulimit -n 65536; ray start --address=$RAY_HEAD_IP:6379 --metrics-export-port=8080
