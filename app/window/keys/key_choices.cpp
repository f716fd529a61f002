#include "app/window/keys/key_choices.h"

#include "app/window/keys/platform_keys.h"
#include "editor/base/qt_text.h"
#include "editor/base/setting.h"
#include "engine/input/key_hints.h"

namespace yendor {
namespace {

constexpr const char* presetSetting = "keys/preset";
constexpr const char* gameGroup = "keys/game";
constexpr const char* menuGroup = "keys/menus";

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

/// The reverse of `idOf`. A pack's prose may say `step` for all eight ways, but a key has only one.
std::optional<Meaning> meaningWithId(const QString& id) {
    const std::optional<Meaning> meaning = meaningCalled(id.toStdString());
    const bool whole =
        meaning && wordOf(meaning->action).keyPerDirection == (meaning->direction != Direction::None);
    return whole ? meaning : std::nullopt;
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
        choices.block = leftHandBlock();
    for (auto& [id, keys] : readGroup(gameGroup, gameKeyCalled)) {
        if (const std::optional<Meaning> meaning = meaningWithId(id))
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
