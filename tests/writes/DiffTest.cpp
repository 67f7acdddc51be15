#include "core/analysis/diff/Alignment.h"
#include "core/analysis/diff/LineDiff.h"
#include "core/analysis/diff/ValueDiff.h"
#include "core/document/DocumentText.h"
#include "tests/support/Support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>

namespace gs::test {
namespace {

std::vector<std::string> pathsBetween(std::string_view before, std::string_view after,
                                      Bookkeeping bookkeeping = Bookkeeping::Fold)
{
    std::vector<std::string> paths;
    for (const FieldChange& change : diffValues(parsed(before)->root(), parsed(after)->root(), bookkeeping))
        paths.push_back(change.path);
    return paths;
}

TEST(ValueDiff, MatchesConditionsByTypeWhereverTheyStand)
{
    EXPECT_THAT(pathsBetween("c: [{type: A, status: x}, {type: B, status: x}]",
                             "c: [{type: New}, {type: A, status: x}, {status: z, type: B}]"),
                ElementsAre("c[type=New]", "c[type=B].status"));
    EXPECT_THAT(pathsBetween("c: [{type: A}, {type: B}]", "c: [{type: B}, {type: A}]"), ElementsAre("c"));
}

TEST(ValueDiff, SeesACappedHistoryShiftByOneEntry)
{
    EXPECT_THAT(pathsBetween("c: [{phase: A}, {phase: B}, {phase: C}]", "c: [{phase: B}, {phase: C}, {phase: D}]"),
                ElementsAre("c[0]", "c[2]"));
}

TEST(ValueDiff, FoldsBookkeepingOnlyInTheObjectsOwnMetadata)
{
    const auto before = "metadata: {resourceVersion: '1'}\nspec: {metadata: {generation: 1}}";
    const auto after = "metadata: {resourceVersion: '2', managedFields: []}\nspec: {metadata: {generation: 2}}";
    EXPECT_THAT(pathsBetween(before, after), ElementsAre("spec.metadata.generation"));
    EXPECT_EQ(pathsBetween(before, after, Bookkeeping::Keep).size(), 3U);
    EXPECT_EQ(comparableYaml(parsed("z: 1\nmetadata: {resourceVersion: '1', name: a}")->root()),
              "metadata:\n  name: a\nz: 1\n");
}

TEST(ValueDiff, QuotesKeysWithDotsAndTellsTypesApart)
{
    EXPECT_THAT(pathsBetween("l: {a.b/c: 1, d: null}", "l: {a.b/c: '1'}"), ElementsAre("l[\"a.b/c\"]", "l.d"));
}

class RandomValues {
public:
    explicit RandomValues(unsigned seed)
        : m_random(seed)
    {
    }

    QJsonValue make(int depth)
    {
        const int shape = below(depth > 0 ? 8 : 4);
        if (shape < 4)
            return std::array<QJsonValue, 4>{below(3), word(), below(2) == 0, QJsonValue()}[std::size_t(shape)];
        QJsonObject map;
        QJsonArray list;
        for (int left = below(6); left > 0; --left) {
            if (shape < 6)
                map[word()] = make(depth - 1);
            else
                list.append(shape == 6 ? make(depth - 1) : keyedEntry(depth - 1));
        }
        return shape < 6 ? QJsonValue(map) : list;
    }

    QJsonValue mutate(const QJsonValue& value)
    {
        if (below(12) == 0)
            return make(2);
        if (value.isObject()) {
            QJsonObject map = value.toObject();
            for (const QString& key : map.keys())
                map[key] = below(10) == 0 ? QJsonValue(QJsonValue::Undefined) : mutate(map[key]);
            if (below(4) == 0)
                map[word()] = make(2);
            return map;
        }
        if (!value.isArray())
            return value;
        QJsonArray list;
        for (const auto& entry : value.toArray()) {
            if (below(6) > 0)
                list.insert(below(5) == 0 ? 0 : list.size(), mutate(entry));
            if (below(6) == 0)
                list.append(keyedEntry(1));
        }
        return list;
    }

private:
    int below(int end) { return int(m_random() % unsigned(end)); }
    QString word() { return QStringLiteral("a,b,c.d,name,,e f").split(u',')[below(6)]; }
    QJsonObject keyedEntry(int depth)
    {
        return {{QStringLiteral("type"), QString::number(below(30))}, {QStringLiteral("rest"), make(depth)}};
    }

    std::mt19937 m_random;
};

QJsonValue toQt(Value value)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(concat("[", toJson(value, 0), "]")))[0];
}

/// Applies changes whose first `depth` steps lead to `value`.
QJsonValue applied(const QJsonValue& value, const std::vector<const FieldChange*>& changes, std::size_t depth)
{
    std::map<FieldChange::Step, std::vector<const FieldChange*>> inner;
    std::map<std::size_t, QJsonValue> inserted;
    std::vector<std::size_t> order(std::size_t(value.toArray().size()));
    std::iota(order.begin(), order.end(), 0);
    for (const FieldChange* change : changes) {
        if (change->steps.size() == depth + 1 && value.isArray() && change->type == FieldChange::Type::Added)
            inserted[std::get<std::size_t>(change->steps[depth])] = toQt(change->after);
        else if (change->steps.size() > depth)
            inner[change->steps[depth]].push_back(change);
        else if (change->type == FieldChange::Type::Reordered)
            order = change->order;
        else
            return change->type == FieldChange::Type::Removed ? QJsonValue(QJsonValue::Undefined) : toQt(change->after);
    }
    if (value.isObject()) {
        QJsonObject map = value.toObject();
        for (const auto& [step, below] : inner) {
            const QString key = toQString(std::get<std::string>(step));
            map.insert(key, applied(map.value(key), below, depth + 1));
        }
        return map;
    }
    if (!value.isArray())
        return value;
    QJsonArray list;
    for (const std::size_t position : order) {
        if (const QJsonValue entry = applied(value[qsizetype(position)], inner[position], depth + 1);
            !entry.isUndefined())
            list.append(entry);
    }
    for (const auto& [position, entry] : inserted)
        list.insert(qsizetype(position), entry);
    return list;
}

TEST(ValueDiff, AppliedToBeforeGivesAfter)
{
    std::set<FieldChange::Type> seen;
    for (unsigned seed = 1; seed <= 1000; ++seed) {
        RandomValues random(seed);
        const QJsonValue before = random.make(4);
        const QJsonValue after = random.mutate(before);
        const auto document = [](const QJsonValue& value) {
            return parsed(QJsonDocument(QJsonObject{{QStringLiteral("root"), value}}).toJson().toStdString());
        };
        const DocumentPtr left = document(before);
        const DocumentPtr right = document(after);
        const std::vector<FieldChange> changes = diffValues(left->root(), right->root());
        std::vector<const FieldChange*> all;
        for (const FieldChange& change : changes)
            seen.insert(all.emplace_back(&change)->type);
        ASSERT_TRUE(applied(before, all, 1) == after) << "seed " << seed;
        ASSERT_EQ(changes.empty(), before == after) << "seed " << seed;
        ASSERT_EQ(fingerprintOf(left->root()) == fingerprintOf(right->root()), before == after) << "seed " << seed;
    }
    EXPECT_EQ(seen.size(), 4U);
}

TEST(LineDiff, HoldsBothTextsWhole)
{
    std::mt19937 random(1);
    const auto text = [&] {
        std::string lines;
        for (auto left = random() % 30; left > 0; --left)
            lines += concat("line ", std::to_string(random() % 8), "\n");
        return lines;
    };
    for (int round = 0; round < 300; ++round) {
        const std::pair texts(text(), text());
        std::pair<std::string, std::string> rebuilt;
        for (const DiffLine& line : diffLines(texts.first, texts.second).lines) {
            rebuilt.first += line.type == DiffLine::Type::Added ? "" : line.text + '\n';
            rebuilt.second += line.type == DiffLine::Type::Removed ? "" : line.text + '\n';
        }
        ASSERT_EQ(rebuilt, texts);
    }
}

TEST(Alignment, IsAsLongAsTheTextbookTableSays)
{
    std::mt19937 random(2);
    for (int round = 0; round < 200; ++round) {
        const bool isHuge = round == 0;
        std::vector<std::size_t> left(isHuge ? 1500 : random() % 25);
        std::vector<std::size_t> right(isHuge ? 1200 : random() % 25);
        std::ranges::generate(left, [&] { return random() % 5; });
        std::ranges::generate(right, [&] { return random() % 6; });
        std::vector<std::size_t> longest(right.size() + 1);
        for (const std::size_t id : left) {
            const std::vector<std::size_t> above = longest;
            for (std::size_t i = 0; i < right.size(); ++i)
                longest[i + 1] = id == right[i] ? above[i] + 1 : std::max(above[i + 1], longest[i]);
        }
        const std::vector<AlignedPair> pairs = alignSequences(left, right);
        ASSERT_GE(pairs.size(), isHuge ? longest.back() * 9 / 10 : longest.back());
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            ASSERT_EQ(left.at(pairs[i].before), right.at(pairs[i].after));
            ASSERT_TRUE(i == 0 || (pairs[i - 1].before < pairs[i].before && pairs[i - 1].after < pairs[i].after));
        }
    }
}

TEST(LineDiff, SetsAChangedFieldBesideItselfBelowAnInsertedEntry)
{
    const LineDiff diff = diffLines("list:\ntime: 1\n", "list:\n- time: 1\ntime: 2\n");
    EXPECT_EQ(diff.unified({"a", "b"}), "--- a\n+++ b\n@@ -1,2 +1,3 @@\n list:\n+- time: 1\n-time: 1\n+time: 2\n");
    EXPECT_EQ(diff.added, 2U);
    EXPECT_EQ(diff.lines.back().marks.size(), 1U);
}

TEST(LineDiff, MarksTheChangedWordAndPrintsAsUnified)
{
    const LineDiff diff = diffLines("1\n2\n3\n4\nphase: Pending now\n", "1\n2\n3\n4\nphase: Failed now\n");
    const DiffLine& added = diff.lines.back();
    ASSERT_EQ(added.marks.size(), 1U);
    EXPECT_EQ(added.text.substr(added.marks[0].begin, added.marks[0].end - added.marks[0].begin), "Failed");
    EXPECT_EQ(diff.unified({"a", "b"}),
              "--- a\n+++ b\n@@ -2,4 +2,4 @@\n 2\n 3\n 4\n-phase: Pending now\n+phase: Failed now\n");
    EXPECT_EQ(diffLines("x\n", "x\n").unified({"a", "b"}), "");
}

} // namespace
} // namespace gs::test
