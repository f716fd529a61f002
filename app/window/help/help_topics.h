#pragma once

#include <QString>

/// Which page of the manual is about what the window is showing, and what the window adds to it.
namespace yendor {

class MainWindow;

QString topicOf(const MainWindow& window);

/// Names the keys and versions that a page's placeholders ask for. The page about the view in front also gets
/// the keys of its menus and, in a game, the pack's guide and the map's legend.
QString completeTopic(const MainWindow& window, const QString& page, const QString& markdown);

} // namespace yendor
