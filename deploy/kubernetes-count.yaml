# Counts n = 21 in 64 shards. Each pod prints its shard's result, and nothing else:
#   kubectl apply -f deploy/kubernetes-count.yaml
#   kubectl wait --for=condition=complete --timeout=-1s job/queenside-count
#   kubectl get pods -l job-name=queenside-count --field-selector=status.phase=Succeeded -o name |
#     xargs -n 1 kubectl logs > shards.ndjson
#   queenside sum shards.ndjson
apiVersion: batch/v1
kind: Job
metadata:
  name: queenside-count
spec:
  completionMode: Indexed
  # Must equal the K of --shard below.
  completions: 64
  parallelism: 8
  backoffLimitPerIndex: 3
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      containers:
        - name: count
          image: queenside:0.1.0
          args: [count, "21", --shard, $(SHARD)/64]
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          resources:
            requests: { cpu: "1", memory: 512Mi }
            limits: { cpu: "1", memory: 512Mi }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
