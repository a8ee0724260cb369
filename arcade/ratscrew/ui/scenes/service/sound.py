"""The sound test, and the choice of output."""

from functools import partial

from ratscrew.app.live_settings import LiveSettings
from ratscrew.devices.sound.effects import EFFECTS, TITLES
from ratscrew.devices.sound.routes import choices
from ratscrew.devices.sound.speaker import Speaker
from ratscrew.palette import ALARM
from ratscrew.translation import N_, _
from ratscrew.ui.scenes.cursor import Item, after
from ratscrew.ui.scenes.requests import Back
from ratscrew.ui.widgets.menu import Row

from .page import Opening, Page

_OUTPUTS = {"auto": N_("Automatic"), "hdmi": N_("HDMI"), "jack": N_("Headphone jack"), "usb": N_("USB")}


class SoundTest(Page):
    title = N_("SOUND TEST")

    def __init__(self, opening: Opening, speaker: Speaker, settings: LiveSettings) -> None:
        super().__init__(opening)
        self._speaker, self._settings = speaker, settings

    def items(self) -> list[Item]:
        fault, volume = self._speaker.output.status.fault, _("volume {percent}%", percent=self._speaker.volume)
        return [
            Item(Row(_("Back"), fault, ALARM) if fault else Row(_("Back"), volume), Back),
            Item(self._output_row(), self._next_output),
            *(Item(Row(_(TITLES[name]), _("play")), partial(self.stream.cue, name)) for name in EFFECTS),
        ]

    def _output_row(self) -> Row:
        output, setting = self._speaker.output, self._settings.config.sound.output
        status, ids = output.status, {card.id.lower(): card.id for card in output.cards or ()}
        label = _("Output: {output}", output=_(_OUTPUTS[setting]) if setting in _OUTPUTS else ids.get(setting, setting))
        if status.setting != setting:
            return Row(label, _("opening"))
        if not status.route:
            return Row(label, _("not connected") if status.missing else _("no sound"), ALARM)
        card = status.route.card.id if status.route.card else _("the system's default")
        if status.missing:
            return Row(label, _("not connected; using {card}", card=card), ALARM)
        return Row(label, _("using {card}", card=card))

    def _next_output(self) -> None:
        setting = self._settings.config.sound.output
        self._settings.change({("sound", "output"): after(setting, choices(self._speaker.output.cards))})
