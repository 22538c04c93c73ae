"""Just enough of GDB's remote protocol to stop QEMU's CPU at a load, and to answer the load."""

import re

PC = 32  # the register's number
LOAD_WORD = 0x2E5  # the top ten bits of `ldr wN, [xM, #offset]`


class Debugger:
    """The guest stands still from here until `resume`."""

    def __init__(self, connection):
        self._connection, self._received = connection, b""
        self._ask("?")  # QEMU pauses the guest as a debugger connects, and does not say so
        self._ask("qXfer:features:read:target.xml:0,ffb")  # or QEMU will not show single registers

    def pause(self):
        self._connection.sendall(b"\x03")
        self._reply()

    def resume(self):
        self._send("c")

    def answer_next_load(self, address, value):
        """Run until a CPU reads this word, and give it this value instead. It stays paused."""
        self._ask(f"Z3,{address:x},4")
        stop = self._ask("c")
        assert "watch" in stop, stop
        pc = self._number(f"p{PC:x}")
        instruction = self._number(f"m{pc:x},4")
        assert instruction >> 22 == LOAD_WORD, f"unexpected instruction {instruction:08x}"
        self._set_register(instruction & 31, value)
        self._set_register(PC, pc + 4)
        self._ask(f"z3,{address:x},4")

    def _number(self, request):
        return int.from_bytes(bytes.fromhex(self._ask(request)), "little")

    def _set_register(self, number, value):
        assert self._ask(f"P{number:x}={value.to_bytes(8, 'little').hex()}") == "OK"

    def _ask(self, request):
        self._send(request)
        return self._reply()

    def _send(self, request):
        self._connection.sendall(f"${request}#{sum(request.encode()) % 256:02x}".encode())

    def _reply(self):
        while not (packet := re.search(rb"\$([^#]*)#..", self._received)):
            more = self._connection.recv(4096)
            assert more, "QEMU has ended"
            self._received += more
        self._received = self._received[packet.end() :]
        self._connection.sendall(b"+")
        return packet[1].decode()
