#pragma once

#include "editor/base/workspace.h"
#include "engine/content/schema.h"

#include <filesystem>

namespace yendor {

/// The tabs that edit the open pack, from left to right.
enum class EditorTab : std::uint8_t { Monsters, Items, Levels, Rules };

/// What is behind one of them.
class PackEditor : public Workspace {
    Q_OBJECT

public:
    bool mayClose() override { return true; }

    /// What the user is working on, and so what a playtest tries.
    virtual Place place() const = 0;
    /// Whether the place is one that it edits as it stands, so that an undo there need not leave it.
    virtual bool isEditing(const Place& place) const = 0;
    /// Brings a place into view, and gives it the keyboard.
    virtual void goTo(const Place& place) = 0;
    /// Previews what a dropped file would add.
    virtual void import(const std::filesystem::path& path) = 0;

Q_SIGNALS:
    void playtestAsked(const yendor::Place& place);
    void labAsked();
    /// The user wants rows of another pack in this table.
    void copyAsked(yendor::TableId table);
};

} // namespace yendor
