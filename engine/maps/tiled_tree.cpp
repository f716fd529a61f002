#include "engine/maps/tiled_tree.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/formats/decoding.h"

#include <pugixml.hpp>

#include <utility>

namespace yendor {
namespace {

using Kind = JsonValue::Kind;

constexpr std::size_t mostValues = largestUnpacked / sizeof(JsonValue);

// A layer's or a tileset's fields are looked up for each of its tiles and objects, so they must be few and
// short.
constexpr std::size_t mostFields = 128;
constexpr std::size_t longestField = 4096; ///< In bytes.

void requireFewFields(const JsonValue& object) {
    if (object.members.size() > mostFields)
        fail("line {} is beyond the limit of {} attributes", object.line, mostFields);
}

/// Older JSON has objects in place of the lists of tiles and of properties.
void requireSmallFields(const JsonValue& value) {
    if (value.key.ends_with("properties") || value.key == "data" || value.key == "text")
        return;
    if (value.text.size() > longestField)
        fail("line {}: an attribute is beyond the limit of {} characters", value.line, longestField);
    if (value.kind == Kind::Object && !value.key.starts_with("tile"))
        requireFewFields(value);
    std::ranges::for_each(value.members, requireSmallFields);
}

/// The JSON array that holds each sort of element.
constexpr auto elementLists = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"tileset", "tilesets"},
    {"tile", "tiles"},
    {"layer", "layers"},
    {"objectgroup", "layers"},
    {"imagelayer", "layers"},
    {"group", "layers"},
    {"object", "objects"},
    {"chunk", "chunks"},
    {"property", "properties"},
});

class XmlConverter {
public:
    explicit XmlConverter(std::string_view text) : text_(text) {}

    JsonValue convert() {
        if (const std::size_t entity = text_.find("<!ENTITY"); entity != text_.npos)
            fail("line {}: it declares an XML entity, which Tiled never does",
                 lineAt(static_cast<std::ptrdiff_t>(entity)));
        const auto opensValue = [](char c) { return c == '<' || c == '='; };
        if (std::cmp_greater(std::ranges::count_if(text_, opensValue), mostValues))
            fail("it is beyond the limit of {} MiB unpacked", largestUnpacked >> 20U);
        pugi::xml_document document;
        const pugi::xml_parse_result result =
            document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result)
            fail("line {} is not valid XML: {}", lineAt(result.offset), lowered(result.description()));
        JsonValue root = objectOf(document.document_element(), 0);
        set(root, "type", document.document_element().name());
        return root;
    }

private:
    /// Offsets come in order.
    int lineAt(std::ptrdiff_t offset) {
        for (; counted_ < std::min(offset, std::ssize(text_)); ++counted_)
            line_ += text_[static_cast<std::size_t>(counted_)] == '\n';
        return line_;
    }

    static void set(JsonValue& object, std::string key, std::string text) {
        object.members.push_back({Kind::Scalar, object.line, std::move(key), std::move(text)});
        requireFewFields(object);
    }

    static void append(JsonValue& object, std::string_view key, JsonValue entry) {
        auto list = std::ranges::find(object.members, key, &JsonValue::key);
        if (list == object.members.end())
            list = object.members.insert(list, {Kind::Array, entry.line, std::string(key)});
        list->members.push_back(std::move(entry));
    }

    static std::string tileNumbersIn(const pugi::xml_node& element) {
        std::string numbers = element.text().get();
        for (const pugi::xml_node& tile : element.children("tile"))
            appendListed(numbers, tile.attribute("gid").as_string("0"), ",");
        return numbers;
    }

    JsonValue objectOf(const pugi::xml_node& element, std::size_t depth) {
        JsonValue object{Kind::Object, lineAt(element.offset_debug())};
        addContents(object, element, depth);
        return object;
    }

    void addContents(JsonValue& object, const pugi::xml_node& element, std::size_t depth) {
        if (depth > deepestNesting)
            fail("line {} is beyond the limit of nesting {} deep", object.line, deepestNesting);
        const std::string_view name = element.name();
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            const std::string_view key = attribute.name();
            set(object,
                name != "image"   ? std::string(key)
                : key == "source" ? "image"
                                  : "image" + std::string(key),
                attribute.value());
        }
        const bool holdsTiles = name == "chunk" || (name == "data" && !element.child("chunk"));
        if (holdsTiles)
            return set(object, "data", tileNumbersIn(element));
        if (name == "property" && !element.attribute("value"))
            set(object, "value", element.text().get());
        for (const pugi::xml_node& child : element.children()) {
            if (child.type() == pugi::node_element)
                addChild(object, child, depth + 1);
        }
    }

    void addChild(JsonValue& object, const pugi::xml_node& child, std::size_t depth) {
        const std::string_view name = child.name();
        const std::string_view list = listHolding(name);
        if (name == "properties" || name == "data" || name == "image") {
            addContents(object, child, depth);
        } else if (!list.empty()) {
            JsonValue entry = objectOf(child, depth);
            if (list == "layers")
                set(entry, "type", name == "layer" ? "tilelayer" : std::string(name));
            append(object, list, std::move(entry));
        }
    }

    std::string_view text_;
    std::ptrdiff_t counted_ = 0;
    int line_ = 1;
};

} // namespace

std::string_view listHolding(std::string_view tag) {
    const auto* const list =
        std::ranges::find(elementLists, tag, [](const auto& each) { return each.first; });
    return list != elementLists.end() ? list->second : "";
}

JsonValue parseTiled(std::string_view bytes) {
    const std::string text = decodeText(bytes).text;
    JsonValue root = trimmed(text).starts_with('<') ? XmlConverter(text).convert() : parseJson(text, "data");
    requireSmallFields(root);
    return root;
}

} // namespace yendor
