#include "core/analysis/placement/Requests.h"

#include "core/analysis/containers/PeakDemand.h"
#include "core/base/Quantity.h"
#include "core/base/Text.h"

#include <cmath>

namespace gs::placement {

namespace {

constexpr double thousand = 1000;

bool isSidecar(Value initContainer)
{
    return initContainer["restartPolicy"].text() == "Always";
}

double amountOf(Value quantity)
{
    return std::round(parseQuantity(quantity.text()).value_or(0) * thousand);
}

} // namespace

Amounts amountsIn(Value quantities)
{
    Amounts amounts;
    for (const Value quantity : quantities)
        amounts[quantity.key()] = amountOf(quantity);
    return amounts;
}

Amounts requestsOf(const Object& pod)
{
    const Value spec = pod.spec();
    Amounts peak;
    for (const std::string_view list : {"initContainers", "containers"}) {
        for (const Value container : spec[list]) {
            for (const Value request : container.at("resources.requests"))
                peak.try_emplace(request.key());
        }
    }
    for (auto& entry : peak)
        entry.second = peakDemand(
            spec, [&](Value container) { return amountOf(container.at("resources.requests")[entry.first]); });
    for (const auto& [resource, amount] : amountsIn(spec.at("resources.requests")))
        peak[resource] = amount;
    for (const Value overhead : spec["overhead"])
        peak[overhead.key()] += amountOf(overhead);
    peak["pods"] = thousand;
    return peak;
}

Value largestRequest(const Object& pod, std::string_view resource)
{
    Value largest = pod.spec().at("resources.requests")[resource];
    for (const std::string_view list : {"containers", "initContainers"}) {
        for (const Value container : pod.spec()[list]) {
            const Value request = container.at("resources.requests")[resource];
            if (parseQuantity(request.text()) > parseQuantity(largest.text()))
                largest = request;
        }
    }
    return largest;
}

std::string amountText(std::string_view resource, double amount)
{
    const auto number = [](double value) { return QString::number(value, 'g', 12).toStdString(); };
    double units = amount / thousand;
    if (resource != "memory" && resource != "ephemeral-storage" && !resource.starts_with("hugepages-"))
        return units == std::floor(units) ? number(units) : number(amount) + "m";
    constexpr std::array suffixes{"", "Ki", "Mi", "Gi", "Ti"};
    constexpr double step = 1024;
    constexpr double hundredths = 100;
    std::size_t scale = 0;
    for (; units >= step && scale + 1 < suffixes.size(); ++scale)
        units /= step;
    return number(std::floor(units * hundredths) / hundredths) + suffixes.at(scale);
}

bool PortUse::collidesWith(const PortUse& other) const
{
    return port.text() == other.port.text() && protocol == other.protocol
        && (address.empty() || other.address.empty() || address == other.address);
}

std::vector<PortUse> hostPortsOf(const Object& pod)
{
    std::vector<PortUse> ports;
    for (const std::string_view list : {"containers", "initContainers"}) {
        for (const Value container : pod.spec()[list]) {
            if (list != "containers" && !isSidecar(container))
                continue;
            for (const Value port : container["ports"]) {
                const std::string_view address = port["hostIP"].text();
                if (port["hostPort"].integer() > 0)
                    ports.push_back({address == "0.0.0.0" ? "" : address,
                                     port["protocol"] ? port["protocol"].text() : "TCP", port["hostPort"], &pod});
            }
        }
    }
    return ports;
}

} // namespace gs::placement
