# The service. Point `image` at your own build of the Dockerfile.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: queenside
spec:
  replicas: 2
  selector:
    matchLabels: { app: queenside }
  template:
    metadata:
      labels: { app: queenside }
    spec:
      automountServiceAccountToken: false
      # A Service named queenside would otherwise inject QUEENSIDE_* variables of its own.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      containers:
        - name: queenside
          image: queenside
          imagePullPolicy: IfNotPresent
          ports:
            - { name: http, containerPort: 8080 }
          env:
            # This rounds a fractional limit up, where the default would round it down.
            - name: QUEENSIDE_THREADS
              valueFrom:
                resourceFieldRef: { resource: limits.cpu }
          resources:
            requests: { cpu: "1", memory: 512Mi }
            limits: { cpu: "2", memory: 512Mi }
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 3
          lifecycle:
            # Keeps accepting until the Service has stopped sending new connections.
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: queenside
spec:
  selector: { app: queenside }
  ports:
    - { name: http, port: 80, targetPort: http }
