#include "core/cluster/Proxy.h"

#include "core/base/Text.h"

#include <QHostAddress>
#include <QUrl>

namespace gs::live {

namespace {

constexpr int httpsPort = 443;
constexpr int httpPort = 80;

std::string variable(const std::string& name)
{
    const QByteArray value = qgetenv(name.c_str());
    return (value.isEmpty() ? qgetenv(lowerCase(name).c_str()) : value).toStdString();
}

bool isExcepted(const QUrl& url, QString exception)
{
    const QHostAddress address(url.host());
    if (exception == u"*")
        return true;
    if (exception.contains(u'/'))
        return address.isInSubnet(QHostAddress::parseSubnet(exception));
    if (const QHostAddress single(exception); !single.isNull())
        return single == address;
    if (exception.startsWith(u"*."))
        exception.remove(0, 1);
    const bool onlyBelow = exception.startsWith(u'.');
    const QUrl pattern(QStringLiteral("//") + exception.mid(onlyBelow ? 1 : 0));
    const int port = url.port(url.scheme() == u"https" ? httpsPort : httpPort);
    return !pattern.host().isEmpty() && pattern.port(port) == port
        && (url.host().endsWith(u'.' + pattern.host()) || (!onlyBelow && url.host() == pattern.host()));
}

} // namespace

ProxyEnvironment ProxyEnvironment::ofProcess()
{
    return {variable("HTTPS_PROXY"), variable("HTTP_PROXY"), variable("NO_PROXY")};
}

std::string ProxyEnvironment::proxyFor(const std::string& url) const
{
    const QUrl target(toQString(url));
    const auto applies = [&](std::string_view entry) { return isExcepted(target, toQString(trimmed(entry))); };
    if (target.host() == u"localhost" || QHostAddress(target.host()).isLoopback()
        || std::ranges::any_of(split(exceptions, ","), applies))
        return {};
    return target.scheme() == u"https" ? https : http;
}

} // namespace gs::live
