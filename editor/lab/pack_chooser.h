#pragma once

#include "editor/document/pack_keeper.h"
#include "engine/lab/sim/study.h"

#include <QComboBox>

namespace yendor {

/// A choice among the open pack, its saved version, the user's other packs, and any file.
class PackChooser : public QComboBox {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Edited, Saved, File, Browse };

    /// Until the user chooses, it is on `usual` if the open pack has such a version.
    PackChooser(const QString& name, PackDocument& document, const PackKeeper& keeper, Source usual);

    /// Lists the packs as they are now.
    void refresh(std::span<const PackListing> files);
    void chooseUsual();
    /// Throws Error if its file cannot be read.
    sim::Variant variant() const;

Q_SIGNALS:
    void chosen();

private:
    struct Entry {
        Source source = Source::File;
        std::filesystem::path file = {};

        bool operator==(const Entry&) const = default;
    };

    void add(const QString& text, Entry entry);
    void addFile(const std::filesystem::path& file);
    void select();
    void take(int index);

    PackDocument* document_;
    const PackKeeper* keeper_;
    Source usual_;
    std::vector<Entry> entries_;
    std::optional<Entry> wanted_;
};

} // namespace yendor
