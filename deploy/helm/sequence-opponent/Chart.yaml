apiVersion: v2
name: sequence-opponent
description: A stateless computer player for the board game Sequence, over gRPC and HTTP
type: application
version: 0.3.0
appVersion: "0.3.0"
kubeVersion: ">=1.27.0-0"
