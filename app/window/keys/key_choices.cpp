#include "app/window/keys/key_choices.h"

#include "editor/base/qt_text.h"
#include "editor/base/setting.h"

#include <QGuiApplication>

#include <xcb/xcb.h>

namespace yendor {
namespace {

constexpr const char* presetSetting = "keys/preset";
constexpr const char* gameGroup = "keys/game";
constexpr const char* menuGroup = "keys/menus";

/// What this keyboard has in the places of QWE, ASD and ZXC. Only X11 tells.
std::u32string physicalBlock() {
    const auto* const x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->connection() == nullptr)
        return KeyChoices().block;
    constexpr std::array<xcb_keycode_t, 3> rowStarts{24, 38, 52};
    constexpr std::uint8_t rowLength = 3;
    xcb_connection_t* const connection = x11->connection();
    std::u32string block;
    for (const xcb_keycode_t first : rowStarts) {
        const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, decltype(&std::free)> row(
            xcb_get_keyboard_mapping_reply(connection, xcb_get_keyboard_mapping(connection, first, rowLength),
                                           nullptr),
            &std::free);
        if (!row)
            return KeyChoices().block;
        const std::span symbols(xcb_get_keyboard_mapping_keysyms(row.get()), row->length);
        for (std::size_t index = 0; index < symbols.size(); index += row->keysyms_per_keycode)
            block += static_cast<char32_t>(symbols[index]);
    }
    return block;
}

/// A group of settings, each a list of the names of keys. A list with a bad name in it is left out whole, so
/// that damage never leaves an action without its usual keys.
template <typename Code>
std::map<QString, std::vector<Code>> readGroup(const char* group,
                                               std::optional<Code> (*parse)(const QString& name)) {
    QSettings settings;
    settings.beginGroup(group);
    std::map<QString, std::vector<Code>> lists;
    for (const QString& id : settings.allKeys()) {
        const QVariant value = settings.value(id);
        std::vector<Code> codes;
        bool sound = value.canConvert<QStringList>();
        for (const QString& name : value.toStringList()) {
            const std::optional<Code> code = parse(name);
            sound = sound && (code || name.isEmpty());
            if (code)
                codes.push_back(*code);
        }
        if (sound)
            lists[id] = std::move(codes);
    }
    return lists;
}

/// An empty list would be read back as no value at all.
void writeList(const char* group, const QString& id, const QStringList& names) {
    QSettings().setValue(QString(group) + '/' + id, names.empty() ? QStringList(QString("")) : names);
}

std::optional<KeyCode> gameKeyCalled(const QString& name) {
    const std::optional<KeyCode> key = keyCalled(name.toStdString());
    return key == KeyCode{Key::escape} ? std::nullopt : key;
}

std::optional<QKeySequence> shortcutCalled(const QString& name) {
    const QKeySequence keys(name, QKeySequence::PortableText);
    return keys.count() == 1 && keys[0].key() != Qt::Key_unknown ? std::optional(keys) : std::nullopt;
}

std::optional<Meaning> meaningCalled(const QString& id) {
    for (const ActionEntry& action : words<Action>) {
        if (!action.keyPerDirection && id == idOf({action.value}))
            return Meaning{action.value};
        for (const Direction direction : allDirections) {
            if (action.keyPerDirection && id == idOf({action.value, direction}))
                return Meaning{action.value, direction};
        }
    }
    return std::nullopt;
}

} // namespace

QString idOf(Meaning meaning) {
    const QString action = toQt(nameOf(meaning.action));
    return meaning.direction == Direction::None ? action : action + ' ' + toQt(nameOf(meaning.direction));
}

KeyChoices chosenKeys() {
    KeyChoices choices;
    choices.preset = wordNamed<KeyPreset>(QSettings().value(presetSetting).toString().toStdString())
                         .value_or(KeyPreset::Classic);
    if (choices.preset == KeyPreset::Laptop)
        choices.block = physicalBlock();
    for (auto& [id, keys] : readGroup(gameGroup, gameKeyCalled)) {
        if (const std::optional<Meaning> meaning = meaningCalled(id))
            choices.rebound[*meaning] = std::move(keys);
    }
    return choices;
}

ShortcutChoices chosenShortcuts() {
    ShortcutChoices choices;
    for (const auto& [id, keys] : readGroup(menuGroup, shortcutCalled))
        choices[id] = {keys.begin(), keys.end()};
    return choices;
}

void chooseKeys(const KeyChoices& keys, const ShortcutChoices& shortcuts) {
    QSettings settings;
    settings.setValue(presetSetting, toQt(nameOf(keys.preset)));
    settings.remove(gameGroup);
    settings.remove(menuGroup);
    for (const auto& [meaning, codes] : keys.rebound) {
        QStringList names;
        for (const KeyCode code : codes)
            names << toQt(keyName(code));
        writeList(gameGroup, idOf(meaning), names);
    }
    for (const auto& [id, sequences] : shortcuts) {
        QStringList names;
        for (const QKeySequence& sequence : sequences)
            names << sequence.toString(QKeySequence::PortableText);
        writeList(menuGroup, id, names);
    }
    announceSettings();
}

} // namespace yendor
