#include "core/export/draft/CaseReport.h"

#include "core/base/Text.h"

namespace gs {

std::string figureInWords(const Fact::Figure& figure)
{
    struct Words {
        std::string operator()(std::monostate /*unknown*/) const { return {}; }
        std::string operator()(bool flag) const { return flag ? "yes" : "no"; }
        std::string operator()(std::int64_t number) const { return std::to_string(number); }
        std::string operator()(double number) const { return QString::number(number).toStdString(); }
        std::string operator()(const std::string& text) const { return text; }
        std::string operator()(Time time) const { return formatTime(time); }
        std::string operator()(const std::vector<std::string>& items) const { return join(items, ", "); }
    };
    return std::visit(Words(), figure);
}

} // namespace gs
