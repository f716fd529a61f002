#pragma once

#include "app/window/docks/passages.h"
#include "app/window/docks/side_panel.h"
#include "editor/base/worker.h"

#include <filesystem>

class QLabel;

class QTextEdit;

namespace yendor {

/// Every message of the game, turn by turn, or those that match a search.
class HistoryPanel : public SidePanel {
    Q_OBJECT

public:
    HistoryPanel();

    QString title() const override;
    void present(const Session& session) override;
    void scrollPages(int pages) override;

protected:
    /// What it holds is read again next time, so that a long game costs no memory while it is shut.
    void hideEvent(QHideEvent* event) override;

private:
    void readEarlier(const std::filesystem::path& save, int beforeTurn);
    void refill();
    /// Shows those from an index on, in place of any of them that are shown already.
    void showFrom(std::size_t first);
    bool matches(const Passage& passage) const;

    QLabel* tally_;
    QTextEdit* page_;
    std::vector<Passage> passages_;
    std::optional<std::size_t> taken_; ///< The session's count of messages; unset until they are first read.
    QStringList sought_;
    int matching_ = 0;
    Worker reader_;
};

} // namespace yendor
