#include "tests/support/player.h"

#include "engine/content/schema.h"
#include "engine/input/orders/casting.h"
#include "engine/play/narrator.h"
#include "engine/world/naming.h"

namespace yendor::test {

void Player::press(Key key) {
    carryOut(controller.press(key, view()));
}

void Player::perform(Action action, Direction direction) {
    carryOut(controller.perform({.action = action, .direction = direction}, view()));
}

void Player::perform(const Order& order) {
    carryOut(controller.perform(order, view()));
}

void Player::finish() {
    while (controller.busy(view()))
        advance();
}

void Player::type(std::string_view keys) {
    const std::u32string codes = fromUtf8(keys);
    for (std::size_t at = 0; at < codes.size(); ++at) {
        char32_t code = codes[at];
        if (const std::size_t close = codes.find(U'}', at); code == U'{' && close != std::u32string::npos) {
            code = codeNamed(toUtf8(codes.substr(at + 1, close - at - 1)));
            at = close;
        }
        press({code});
        finish();
    }
}

void Player::carryOut(const Response& response) {
    if (response.request != Request::None)
        requests.push_back(response.request);
    if (!response.notice.empty())
        messages += response.notice + '\n';
    if (!response.command)
        return;
    const Outcome outcome = game.apply(*response.command);
    if (const std::string notice = controller.observe(outcome, view()); !notice.empty())
        messages += notice + '\n';
    if (!outcome.accepted()) {
        messages += outcome.refusal + '\n';
        return;
    }
    commands.push_back(*response.command);
    if (recording)
        events.insert(events.end(), outcome.events.begin(), outcome.events.end());
    if (narrating) {
        for (const Message& message : narrate(game, outcome.events))
            messages += message.text + '\n';
    }
}

char32_t Player::codeNamed(std::string_view name) const {
    if (name == "Esc")
        return Key::escape;
    if (name == "Enter")
        return Key::enter;
    if (name == "Backspace")
        return Key::backspace;
    if (constexpr std::string_view spell = "spell/"; name.starts_with(spell))
        return letterOfSpell(name.substr(spell.size()));
    if (const std::optional<KeyCode> key = parseKeyCode(name))
        return key->code;
    if (const std::optional<Action> action = wordNamed<Action>(name))
        return Keymap(game.pack()).keyFor({*action}).value_or(KeyCode{Key::escape}).code;
    const std::vector<Item>& carried = game.state().hero.items;
    const auto item = std::ranges::find(carried, itemKindNamed(game.pack(), name), &Item::kind);
    return item == carried.end() ? Key::escape : letterOf(*item);
}

char32_t Player::letterOfSpell(std::string_view name) const {
    const std::vector<Choice> spells = spellChoices(view());
    const auto spell = std::ranges::find(spells, name, &Choice::label);
    if (spell == spells.end())
        fail("the hero's role has no spell called '{}'", name);
    return spell->key;
}

ItemKindId itemKindNamed(const Pack& pack, std::string_view name) {
    return pack.items.row(schemaOf(TableId::Items).rowNamed(pack, name)).id;
}

} // namespace yendor::test
