#pragma once

#include "app/window/keys/shortcuts.h"

class QKeyEvent;

namespace yendor {

/// One press, as the game and as a menu would know it.
struct Keystroke {
    std::optional<KeyCode> code; ///< Unset for a key that the game cannot be given.
    QKeySequence shortcut;
};

/// Nothing for a modifier by itself.
std::optional<Keystroke> keystrokeOf(const QKeyEvent& press);
QString keyText(const Keystroke& stroke);

/// Everything that can be given a key: a pack's actions, then the entries of some menus. Each change is
/// stored at once.
class KeyTable {
public:
    struct Row {
        QString id;
        QString group;
        QString title;
        std::optional<Meaning> meaning = {}; ///< Unset for a menu's entry.
        std::size_t entry = 0;
    };

    /// With no pack, it has only the menus.
    KeyTable(std::shared_ptr<const Pack> pack, std::vector<MenuEntry> entries);

    const std::vector<Row>& rows() const { return rows_; }
    const Pack* pack() const { return pack_.get(); }
    KeyPreset preset() const { return keys_.preset; }
    QStringList keyNames(const Row& row) const;
    bool isChanged(const Row& row) const;
    bool anyChanged() const { return !keys_.rebound.empty() || !shortcuts_.empty(); }
    /// What is wrong with the row's keys, as a sentence: another action has one that it usually has.
    QString conflictOf(const Row& row) const;

    /// Why the row cannot have this key, as a sentence; empty if it can.
    static QString objectionTo(const Row& row, const Keystroke& stroke);
    /// The other rows that have the key where this one would need it.
    std::vector<const Row*> holdersOf(const Row& row, const Keystroke& stroke) const;

    /// Takes the key from its holders. The row keeps its other keys only if `adding`.
    void bind(const Row& row, const Keystroke& stroke, bool adding);
    void unbind(const Row& row);
    void reset(const Row& row);
    void resetAll();
    void setPreset(KeyPreset preset);
    /// Reads the settings again.
    void reload();

private:
    QString scopeOf(const Row& row) const;
    std::vector<Keystroke> strokesOf(const Row& row) const;
    std::vector<Keystroke> usualStrokesOf(const Row& row) const;
    void set(const Row& row, const std::vector<Keystroke>& strokes);
    void store();

    std::shared_ptr<const Pack> pack_;
    std::vector<MenuEntry> entries_;
    std::vector<Row> rows_;
    KeyChoices keys_;
    ShortcutChoices shortcuts_;
    std::optional<Keymap> keymap_;
    std::optional<Keymap> usualKeymap_;
    std::vector<QList<QKeySequence>> entryKeys_;
};

} // namespace yendor
