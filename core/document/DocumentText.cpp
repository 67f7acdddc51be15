#include "core/document/DocumentText.h"

#include "core/base/JsonWriter.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <yaml.h>

namespace gs {

namespace {

/// Whether some YAML reader would take this text, without quotes, for something other than a string.
bool needsQuotes(std::string_view text)
{
    static const Pattern typed(
        R"(^(?:|~|=|<<|(?i:null|true|false|yes|no|on|off|y|n|[-+]?\.inf|\.nan)|[-+]?(?:0[xob][\da-fA-F_]+)"
        R"(|(?:\d[\d_]*(?::[0-5]?\d)*(?:\.[\d_]*)?|\.\d[\d_]*)(?:[eE][-+]?\d+)?)|\d{4}-\d\d?-\d\d?(?:[Tt ]\d[\d:. +Z-]*)?)\z)");
    return typed.matches(text);
}

class YamlWriter {
public:
    explicit YamlWriter(Value root)
    {
        yaml_emitter_initialize(&m_emitter);
        yaml_emitter_set_unicode(&m_emitter, 1);
        yaml_emitter_set_width(&m_emitter, -1);
        yaml_emitter_set_output(
            &m_emitter,
            [](void* out, unsigned char* bytes, std::size_t count) {
                static_cast<std::string*>(out)->append(reinterpret_cast<const char*>(bytes), count);
                return 1;
            },
            &text);
        emit(yaml_stream_start_event_initialize(&m_event, YAML_UTF8_ENCODING));
        emit(yaml_document_start_event_initialize(&m_event, nullptr, nullptr, nullptr, 1));
        write(root);
        emit(yaml_document_end_event_initialize(&m_event, 1));
        yaml_emitter_flush(&m_emitter);
        yaml_emitter_delete(&m_emitter);
    }

    std::string text;

private:
    void emit(int initialised)
    {
        if (initialised)
            yaml_emitter_emit(&m_emitter, &m_event);
    }

    void scalar(std::string_view raw, bool isString)
    {
        std::string valid = validUtf8(raw);
        const yaml_scalar_style_t style = contains(valid, "\n") ? YAML_LITERAL_SCALAR_STYLE
            : isString && needsQuotes(valid)                    ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                                                : YAML_PLAIN_SCALAR_STYLE;
        emit(yaml_scalar_event_initialize(&m_event, nullptr, nullptr, reinterpret_cast<yaml_char_t*>(valid.data()),
                                          int(valid.size()), 1, 1, style));
    }

    void write(Value value)
    {
        if (value.isMap()) {
            emit(yaml_mapping_start_event_initialize(&m_event, nullptr, nullptr, 1, YAML_BLOCK_MAPPING_STYLE));
            for (const Value member : value) {
                scalar(member.key(), true);
                write(member);
            }
            emit(yaml_mapping_end_event_initialize(&m_event));
        } else if (value.isList()) {
            emit(yaml_sequence_start_event_initialize(&m_event, nullptr, nullptr, 1, YAML_BLOCK_SEQUENCE_STYLE));
            for (const Value item : value)
                write(item);
            emit(yaml_sequence_end_event_initialize(&m_event));
        } else {
            scalar(value ? value.text() : "null", value.type() == ValueType::String);
        }
    }

    yaml_emitter_t m_emitter;
    yaml_event_t m_event;
};

} // namespace

void writeJson(JsonWriter& json, Value value)
{
    if (value.isMap()) {
        json.object([&] {
            for (const Value member : value)
                writeJson(json.key(member.key()), member);
        });
    } else if (value.isList()) {
        json.array([&] {
            for (const Value item : value)
                writeJson(json, item);
        });
    } else if (value.type() == ValueType::String) {
        json.value(value.text());
    } else {
        json.raw(value ? value.text() : "null");
    }
}

std::string toJson(Value value, int indent)
{
    JsonWriter json(indent);
    writeJson(json, value);
    return json.take();
}

std::string toYaml(Value value)
{
    return YamlWriter(value).text;
}

} // namespace gs
