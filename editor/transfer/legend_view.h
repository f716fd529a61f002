#pragma once

#include "engine/maps/legend.h"

#include <QTreeWidget>

#include <filesystem>
#include <functional>
#include <set>

namespace yendor {

/// The tokens of one map, with how many there are of each and what it means. A meaning is typed, or picked
/// from a list, for all the tokens that are selected.
class LegendView : public QTreeWidget {
public:
    /// It is given the tokens' positions in the file, and their new meaning, which is empty for the usual
    /// one.
    using Correct = std::function<void(const std::set<std::uint32_t>& tokens, const QString& meaning)>;

    /// `folder` is the file's, where its tiles' pictures are. It refers to the pack and the file.
    LegendView(const Pack& pack, const MapFile& file, std::filesystem::path folder, Correct correct);

    /// The commonest first.
    void list(const SourceMap& map);
    void showMeanings(std::span<const TokenReading> readings, const Legend& legend);
    std::set<std::uint32_t> selectedTokens() const;
    void select(std::uint32_t token, bool withTheOthers);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;

private:
    QIcon pictureOf(const MapToken& token);

    const Pack& pack_;
    const MapFile& file_;
    std::filesystem::path folder_;
    std::map<std::string, QImage> images_;
};

} // namespace yendor
