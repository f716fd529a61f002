#pragma once

#include "editor/document/pack_document.h"

#include <filesystem>

class QWidget;

/// The dialogs that take a pack's tables in and out. Each explains its own failures.
namespace yendor {

class PackLibrary;

/// Asks for a file, or for pasted text, then previews what it would do to a table. Accepting is one undo
/// step.
void importTable(QWidget* parent, PackDocument& document, TableId table);
/// The same for a file that the user has already chosen, as by dropping it.
void importFile(QWidget* parent, PackDocument& document, TableId table, const std::filesystem::path& path);
/// Whether a file is another game's bestiary, and so is for the table of monsters.
bool holdsMonsters(const std::filesystem::path& path);
/// As `importFile`, for text with a header line, as from the clipboard.
void importText(QWidget* parent, PackDocument& document, TableId table, const QString& text);
/// Previews what a whole pack as text, or a list of changes in that form, would do.
void importPack(QWidget* parent, PackDocument& document, const PackLibrary& builtIns,
                const std::filesystem::path& path);
/// Asks where, and in which format, to write a table or the whole pack.
void exportTable(QWidget* parent, PackDocument& document, TableId table);

/// A pack that the user can pick by its title.
struct KnownPack {
    QString title;
    std::filesystem::path path;
};

/// Asks for monsters or items of one of these, or of any file, and previews how they would be converted.
/// Accepting is one undo step.
void copyFromPack(QWidget* parent, PackDocument& document, TableId table,
                  const std::vector<KnownPack>& others);

/// Shows how the open pack differs from its saved version, one of these, or any file.
void comparePacks(QWidget* parent, PackDocument& document, const std::vector<KnownPack>& others);

} // namespace yendor
