apiVersion: v1
kind: Pod
metadata:
  name: web-1
  namespace: shop
