#pragma once

#include <QTextBrowser>

#include <vector>

namespace yendor {

class Manual;

/// Shows Markdown in the theme's type and colours. It follows no link by itself, and shows no picture but the
/// manual's.
class HelpPage : public QTextBrowser {
public:
    explicit HelpPage(const Manual& manual);

    /// A link to `glyph:RRGGBB` is no link, but a symbol of the map in that colour.
    void present(const QString& markdown);
    /// Brings the heading with this anchor to the top.
    void scrollTo(const QString& anchor);
    void scrollTo(int offset);
    void highlight(const QStringList& sought);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Picture {
        int position = 0; ///< In the page.
        QImage whole;
        int columns = 1; ///< Of the table that it is in.
    };

    void typeset();
    void takePictures(QTextDocument& page);
    void fitPictures(QTextDocument& page) const;

    const Manual* manual_;
    QString markdown_;
    std::vector<Picture> pictures_;
    QTextDocument* page_ = nullptr;
};

} // namespace yendor
