import threading

# Set when this process is told to stop, which has to wait for every request to end.
STOPPING = threading.Event()
