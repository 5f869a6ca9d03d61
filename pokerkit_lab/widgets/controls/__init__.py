"""The widgets that ask an explorer's question. Each has a `value`."""
