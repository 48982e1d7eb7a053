# AWS: a small head, spot CPU machines that render, and GPU machines that train.
# Checked against Ray's schema only. Fill in the image, then:  ray up deploy/aws.yaml
#
# Ray's security group admits SSH from outside, and all else from the cluster's own machines only.
cluster_name: glyphstream
auth_mode: token
max_workers: 12
idle_timeout_minutes: 5
provider:
  type: aws
  region: us-west-2
  cache_stopped_nodes: false
auth:
  ssh_user: ubuntu

head_node_type: head
available_node_types:
  head:
    resources: {CPU: 0}
    node_config: &machine
      InstanceType: m6i.xlarge
      ImageId: IMAGE_ID  # your region's Ubuntu 24.04 image with NVIDIA's driver
      BlockDeviceMappings: [{DeviceName: /dev/sda1, Ebs: {VolumeSize: 120}}]
  renderer:
    min_workers: 0
    max_workers: 8
    resources: {CPU: 32}
    node_config:
      <<: *machine
      InstanceType: c6a.8xlarge
      InstanceMarketOptions: {MarketType: spot}
  trainer:
    min_workers: 0
    max_workers: 4
    resources: {CPU: 12, GPU: 1}  # of 16 cores, so that four stay free for the rank
    node_config:
      <<: *machine
      InstanceType: g5.4xlarge
      # Ray gives its role, which may write to S3, to the head alone.
      IamInstanceProfile: {Name: ray-autoscaler-v1}

file_mounts:
  ~/glyphstream: .
rsync_exclude: ["**/.git", "**/.venv", "**/build", "**/runs", "**/.*_cache"]
rsync_filter: [.gitignore]
setup_commands:
  - sudo apt-get update -qq && sudo apt-get install -y -qq python3-venv
  - bash ~/glyphstream/deploy/install.sh boto3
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
