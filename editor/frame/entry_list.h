#pragma once

#include <QListWidget>

/// Lists of games and packs: each entry is a title with a note to its right, and may have lines of
/// detail.
namespace yendor {

inline constexpr int detailRole = Qt::UserRole;
inline constexpr int noteRole = Qt::UserRole + 1;
inline constexpr int troubleRole = Qt::UserRole + 2; ///< Turns the note red and bold.

QListWidget* makeEntryList(const QString& name, const QString& spokenName);

/// Null if nothing is chosen.
template <typename Listing>
const Listing* chosenOf(const std::vector<Listing>& listings, const QListWidget* list) {
    const auto row = static_cast<std::size_t>(list->currentRow());
    return row < listings.size() ? &listings[row] : nullptr;
}

} // namespace yendor
