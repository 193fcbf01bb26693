"""Building and running neural networks on onnxruntime."""
