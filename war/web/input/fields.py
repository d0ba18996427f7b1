"""Text fields, switches and the file picker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from war.app import commands
from war.web.browser import bridge, callback, listen, or_none
from war.web.dom import closest, typed_in
from war.web.outbox import send

if TYPE_CHECKING:
    from war.web.dom import Node


def listen_to_fields(root: Node) -> None:
    listen(root.element, "input", _typed)
    listen(root.element, "change", _changed)
    listen(root.element, "keydown", _entered)
    bridge.onBackups = callback(_read)


def _typed(event: Any) -> None:
    field = or_none(event.target.getAttribute("data-field"))
    if field == "deal":
        send(commands.Choose(fields={field: bridge.fold(typed_in(event.target))}))
    elif field:
        send(commands.Type(field=field, text=typed_in(event.target)))


def _entered(event: Any) -> None:
    """Enter in a field presses its button, but not the Enter that ends a composed letter."""
    is_enter = getattr(event, "key", None) == "Enter" and not event.isComposing
    action = or_none(event.target.getAttribute("data-enter")) if is_enter else None
    if action:
        event.preventDefault()
        send(commands.Press(action=action))


def _changed(event: Any) -> None:
    """An input's name, after any "prefix:", is that of a choice or of a setting."""
    field = event.target
    if field.type == "file":
        bridge.readBackups(field)
    elif field.type in ("radio", "checkbox"):
        name, value = field.name.split(":")[-1], field.value
        if closest(field, "#choices"):
            value = value if field.type == "radio" else str(int(field.checked))
            send(commands.Choose(fields={name: value}))
        elif closest(field, "[data-settings]"):
            send(
                commands.Change(name=name, value=value if field.type == "radio" else field.checked)
            )
        elif closest(field, "[data-presses]"):
            send(commands.Press(action=value))


def _read(files: Any) -> None:
    found = [files[at] for at in range(files.length)]
    read = [commands.BackupFile(name=it.name, text=it.text, fault=it.fault) for it in found]
    send(commands.Restore(files=tuple(read)))
