# Counts n = 21 in 64 shards. Each pod prints its shard's result, and nothing else:
#   kubectl apply -f deploy/kubernetes-count.yaml
#   until kubectl get job queenside-count -o jsonpath='{.status.conditions[*].type}' |
#     grep -Eqw 'Complete|Failed'; do sleep 10; done
#   kubectl get pods -l job-name=queenside-count --field-selector=status.phase=Succeeded -o name |
#     xargs -n 1 kubectl logs > shards.ndjson
#   queenside sum shards.ndjson
# `sum` names any shard that failed, and counts one that ran twice once. Point `image` at your own
# build of the Dockerfile.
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
          image: queenside
          imagePullPolicy: IfNotPresent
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
