#pragma once

#include "editor/frame/panels.h"
#include "editor/levels/level_canvas.h"
#include "editor/levels/level_workspace.h"
#include "tests/window/table_desk.h"

namespace yendor::test {

/// A desk at which levels are drawn, with keys and mouse alone. It starts on Levels.
class LevelDesk : public TableDesk {
public:
    explicit LevelDesk(const Home& home, const std::shared_ptr<const Pack>& model = nullptr);

    OpenLevel& level() const { return find<LevelWorkspace>().level(); }
    const Pen& pen() const { return find<LevelWorkspace>().pen(); }
    LevelCanvas& canvas() const { return find<LevelCanvas>(); }
    const StatusLine& status() const { return dynamic_cast<StatusLine&>(find<QWidget>("levelStatus")); }
    FormHands levelForm() const { return FormHands(find<SideForm>("levelForm")); }
    FormHands dungeonForm() const { return FormHands(find<SideForm>("dungeonForm")); }
    /// The open level in glyphs, as the document has it.
    QStringList picture() const;
    /// The text of one of its cells.
    QString field(const std::string& column) const;

    /// Types over some boxes of the dialog that is open, and leaves it open.
    void fillIn(const std::vector<std::pair<QString, QString>>& boxes);
    /// Presses Enter there.
    void accept();
    void newLevel(const QString& name, Point size);

    void mouseDown(Point cell, Qt::MouseButton button = Qt::LeftButton);
    void mouseTo(Point cell);
    void mouseUp(Point cell, Qt::MouseButton button = Qt::LeftButton);
    void drag(Point from, Point to);
    void dab(Point cell) { drag(cell, cell); }
    /// Searches the palette, and takes the best match.
    void takeUp(const QString& ink);
    /// With the arrow keys.
    void cursorTo(Point cell);

private:
    QPoint pixelOf(Point cell);
};

} // namespace yendor::test
