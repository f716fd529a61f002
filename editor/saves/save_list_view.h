#pragma once

#include "editor/base/worker.h"
#include "engine/store/save_list.h"

#include <QWidget>

#include <map>

class QLineEdit;
class QListWidget;

namespace yendor {

/// "killed by a troll on depth 12", "playing on depth 3".
QString fateOf(const SaveListing& save);

/// The saves, last played first. Those at the top show at once, and the rest as another thread reads them.
class SaveListView : public QWidget {
    Q_OBJECT

public:
    SaveListView();

    /// The chosen one stays chosen if it is among them. Any of `unscored` is said to have been seen through.
    void list(std::vector<std::filesystem::path> files, std::set<std::string> unscored);
    /// Without `chosen`.
    void choose(const std::filesystem::path& path);
    /// Null if there are none.
    const SaveListing* current() const;
    /// Those that have not been read yet have only their path.
    const std::vector<SaveListing>& saves() const { return saves_; }
    QListWidget& entries() const { return *entries_; }

Q_SIGNALS:
    void chosen(const std::filesystem::path& path);

private:
    void fill();
    bool matches(int row) const;
    void filter();
    void followFilter();

    std::vector<SaveListing> saves_;
    std::set<std::string> unscored_;
    QLineEdit* filter_;
    QListWidget* entries_;
    Worker reader_;
};

} // namespace yendor
