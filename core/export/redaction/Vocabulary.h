#pragma once

#include <string_view>

// Names that are the same in every cluster, and so identify nobody. All arguments are in lower case.
namespace gs {

/// A public registry or site, an API group of the platform, or a name that only resolves inside a cluster.
bool isPublicHost(std::string_view host);

/// A domain under which many customers have names, such as a cloud's.
bool isSharedDomain(std::string_view domain);

/// A domain in which a cloud has its own endpoints, besides the buckets and load balancers of its customers.
bool isCloudDomain(std::string_view domain);

/// The part of a host's name that its owner registered: "acme.co.uk" of "db.lab.acme.co.uk".
std::string_view registeredDomainOf(std::string_view host);

/// Whether a dotted word is taken for a host, with nothing else to say that it is one. Many public suffixes also end
/// the names of files and fields: "spec.group" is no host, and "mq.okapi.group" is one.
bool endsAsHost(std::string_view name);

/// A registry that holds no images of customers.
bool isPlatformRegistry(std::string_view host);

/// An owner of images in a public registry who is a vendor or a project, and no customer.
bool isPublicRepositoryOwner(std::string_view owner);

/// "api", "apps", and the routes of the platform.
bool isStandardHostLabel(std::string_view label);

/// A word that stands all over any cluster's data, so that replacing it would hide nothing and ruin much.
bool isCommonWord(std::string_view word);

/// A name that is made of such words and of the names of public software, as "kafka-operator" is.
bool isGenericName(std::string_view name);

} // namespace gs
