#pragma once

#include "app/window/keys/shortcuts.h"
#include "engine/content/schema.h"

namespace yendor {

/// One line of the command palette: a menu's entry, or a place in a pack.
struct Finding {
    QString id; ///< For the list of recent ones.
    QString title;
    QString kind; ///< Its menu or its table.
    QString keys = {};
    QString help = {};
    QPointer<QAction> action = {};
    std::optional<Place> place = {};
};

/// All that the command palette can find.
class PaletteIndex {
public:
    /// The pack may be null.
    PaletteIndex(std::vector<MenuEntry> entries, std::shared_ptr<const Pack> pack);

    const Pack* pack() const { return pack_.get(); }
    /// The best first. With nothing typed, the recent ones and then the menus' entries.
    std::vector<Finding> find(const QString& typed) const;
    /// Puts it first among the recent ones, in every window.
    static void remember(const Finding& finding);

private:
    struct Candidate {
        std::string name;                   ///< Folded.
        std::size_t context = 0;            ///< In `contexts_`.
        const TableSchema* table = nullptr; ///< Null for a menu's entry.
        std::size_t index = 0;              ///< Of the entry, the row, or a single table's column.
        int favour = 0;
    };

    void addEntries();
    void addTable(const TableSchema& table);
    Finding findingOf(const Candidate& candidate) const;
    QString idOf(const Candidate& candidate) const;
    int favourOf(const QString& id) const;

    std::vector<MenuEntry> entries_;
    std::shared_ptr<const Pack> pack_;
    QStringList recent_;
    std::vector<Candidate> candidates_;
    std::vector<std::string> contexts_;
};

} // namespace yendor
