#pragma once

#include "app/window/shelf.h"
#include "editor/document/pack_keeper.h"
#include "editor/frame/pack_editor.h"
#include "editor/odds/odds.h"
#include "editor/transfer/transfer.h"

#include <map>

class QStackedLayout;

namespace yendor {

class Playtest;

/// What is behind all the editors' tabs: the one open pack, an editor for each tab, and the playtest that
/// takes their place. Each is made when it is first wanted, so someone who only plays pays for none.
class Workshop : public Workspace {
    Q_OBJECT

public:
    Workshop(Shelf shelf, NoticeBoard& notices);
    ~Workshop() override;
    Q_DISABLE_COPY_MOVE(Workshop)

    QString name() const override { return tr("Workshop"); }
    QList<QMenu*> menus() const override;
    bool mayClose() override { return keeper_.close(); }

    PackDocument& document() { return document_; }
    PackKeeper& keeper() { return keeper_; }
    /// The one in view; null during a playtest, or with no pack open.
    PackEditor* editor() const;
    EditorTab tab() const { return tab_; }

    /// Null unless one is in view.
    const Session* playtestSession() const;

    /// Opens what the user was playing or looking at, unless they have opened or edited something already.
    void follow(const PackChoice& choice);
    void showTab(EditorTab tab);

    void startNew();
    void edit(const std::filesystem::path& path);
    /// Maps go to the Levels tab, and a table into the one in view. Returns false if no pack is open.
    bool import(const std::filesystem::path& path);
    /// Adds the level that a game is on to the open pack, as a scenario, and shows it. Throws Error.
    void addScenario(const Game& game);
    void compare();
    /// Of what the editor in view is on.
    void playtest();

Q_SIGNALS:
    /// This must come to the front, under that tab.
    void wanted(yendor::EditorTab tab);
    /// The Lab must say what the edits have done.
    void labAsked();

private:
    Odds& odds();
    std::vector<KnownPack> otherPacks();
    PackEditor& editorFor(EditorTab tab);
    void present(QWidget* page);
    void goTo(const Place& place);
    void playtestAt(const Place& place);
    void askLab();
    void announce();
    QMenu* makePlaytestMenu();
    void enterPlaytest(const std::function<bool(Playtest&)>& begin);
    void explainRefusal(const QString& why);

    Shelf shelf_;
    NoticeBoard* notices_;
    PackDocument document_;
    PackKeeper keeper_;
    std::unique_ptr<Odds> odds_;
    QStackedLayout* pages_;
    std::map<EditorTab, PackEditor*> editors_;
    Playtest* playtest_ = nullptr;
    QList<QMenu*> ownMenus_;
    EditorTab tab_ = EditorTab::Monsters;
    std::optional<std::string> followed_; ///< What `follow` opened, while the user has opened nothing since.
};

} // namespace yendor
