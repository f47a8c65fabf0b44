apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata:
  name: csi-3f9b0d6e71c84a25b8e0f4d1c7a693e25d08b4f6a1c97e3d50b28f6a4IIIIIII
  annotations: {csi.alpha.kubernetes.io/node-id: i-0f3a9c27d41NNNNN}
  finalizers: [external-attacher/disk-csi-example-com]
spec:
  attacher: disk.csi.example.com
  nodeName: node-NNNNN
  source: {persistentVolumeName: pvc-7a4c19e2-60db-4f35-8b27-d3e5fIIIIIII}
status: {attached: true, attachmentMetadata: {devicePath: /dev/xvdba}}
