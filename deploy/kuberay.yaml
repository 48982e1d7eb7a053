# Kubernetes, with KubeRay 1.5.1 or later. It has not been run on a cluster.
# Build deploy/Dockerfile, put its name in place of IMAGE, then:  kubectl apply -f deploy/kuberay.yaml
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: glyphstream
spec:
  rayVersion: 2.61.0
  enableInTreeAutoscaling: true
  autoscalerOptions: {version: v2}
  authOptions: {mode: token}
  headGroupSpec:
    serviceType: ClusterIP  # reachable only from inside Kubernetes
    rayStartParams: {num-cpus: "0"}
    template:
      spec:
        containers:
          - name: head
            image: IMAGE
            resources: {limits: {cpu: 2, memory: 8Gi}}
  workerGroupSpecs:
    - groupName: renderers
      minReplicas: 0
      maxReplicas: 32
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: renderer
              image: IMAGE
              resources: {limits: {cpu: 8, memory: 8Gi}}
    - groupName: trainers
      minReplicas: 0
      maxReplicas: 4
      rayStartParams: {num-cpus: "4"}  # of 8 cores, so that four stay free for the rank
      template:
        spec:
          containers:
            - name: trainer
              image: IMAGE
              resources: {limits: {cpu: 8, memory: 32Gi, nvidia.com/gpu: 1}}
