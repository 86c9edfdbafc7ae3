"""The tests' own checks can fail."""

import pytest

from tests.browser import fingerprint

FLASH = """async words => {
    const heading = document.body.appendChild(document.createElement('h2'));
    heading.textContent = words;
    await new Promise(requestAnimationFrame);
    heading.remove();
}"""


def test_what_was_shown_for_a_frame_has_been_seen(phone):
    phone.does_not_see("Oops").page.evaluate(FLASH, "Oops")
    assert "Oops" not in phone.text()
    with pytest.raises(AssertionError, match="saw 'Oops'"):
        phone.does_not_see("Oops")
    phone.no_longer_sees("Oops").tap("Settings").does_not_see("Oops")

    phone.patience = 0.5
    with pytest.raises(AssertionError, match="never saw 'Whoops'"):
        phone.no_longer_sees("Whoops")
    with pytest.raises(AssertionError, match="still sees 'Your games'"):
        phone.no_longer_sees("Your games")


def test_a_wait_for_what_never_comes_fails(server, new_phone):
    phone = new_phone()
    network = phone.unreliable_network()
    phone.open(server.url).at_rest().patience = 2
    with pytest.raises(AssertionError, match="nothing changed on going to /nowhere"):
        phone.go("/nowhere")
    phone.key("Records").evaluate(
        "key => addEventListener('click', event => event.target == key && event.stopPropagation(), true)"
    )
    with pytest.raises(AssertionError, match="the tap on 'Records' was never sent or answered"):
        phone.tap("Records")
    network.hold_taps()
    with pytest.raises(AssertionError, match="the tap on 'Settings' was never sent or answered"):
        phone.tap("Settings")


def test_the_half_without_the_edits_is_due_when_flet_or_a_file_changes(tmp_path, monkeypatch):
    monkeypatch.delenv(fingerprint.ASKED_FOR, raising=False)
    monkeypatch.setattr(fingerprint, "CLIENT", tmp_path)
    monkeypatch.setattr(fingerprint, "NOTED", tmp_path / "noted")
    for change in (
        lambda: (tmp_path / "edits.py").write_text("another edit"),
        lambda: monkeypatch.setattr(fingerprint, "version", lambda _: "99"),
        lambda: monkeypatch.setenv(fingerprint.ASKED_FOR, "1"),
    ):
        fingerprint.NOTED.write_text(fingerprint.fingerprint())
        assert fingerprint.halves() == [True]
        change()
        assert fingerprint.halves() == [True, False]
