"""`jounce studio`."""

from __future__ import annotations

import contextlib
import threading
import webbrowser

import click


@click.command("studio")
@click.argument("study", required=False)
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8642, or the next that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def studio_command(study: str | None, port: int | None, no_browser: bool) -> None:
    """Open the Studio in a browser, on STUDY or else where it was left."""
    from jounce.studio.server import Server
    from jounce.studio.workspace import Workspace

    server = Server(Workspace.opened(study), port)
    click.echo(f"The Jounce Studio is at {server.url} (Ctrl-C stops it)")
    if not no_browser:
        # In a thread, because a browser may hold on to its caller until the page has loaded.
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.run()
