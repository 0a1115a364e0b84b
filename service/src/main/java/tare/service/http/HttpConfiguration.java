package tare.service.http;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.filter.RequestContextFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.handler.SimpleUrlHandlerMapping;
import tare.service.admission.Admission;
import tare.service.admission.BodyReader;
import tare.service.metrics.RequestMeters;

/** Puts the routes into Spring MVC. */
@Configuration(proxyBeanMethods = false)
class HttpConfiguration {
  @Bean
  PathHandler.Services handlerServices(
      Admission admission, BodyReader bodies, RequestMeters meters) {
    return new PathHandler.Services(admission, bodies, meters);
  }

  /** Finds a fixed path by one hash look-up, and is asked before any other mapping. */
  @Bean
  SimpleUrlHandlerMapping routeMapping(List<Route.Source> sources, PathHandler.Services services) {
    Map<String, PathHandler> handlers =
        sources.stream()
            .flatMap(source -> source.routes().stream())
            .collect(
                Collectors.groupingBy(
                    Route::path,
                    Collectors.collectingAndThen(
                        Collectors.toList(), routes -> new PathHandler(services, routes))));
    return new SimpleUrlHandlerMapping(handlers, Ordered.HIGHEST_PRECEDENCE);
  }

  @Bean
  SimpleUrlHandlerMapping unknownPathMapping(PathHandler.Services services) {
    return new SimpleUrlHandlerMapping(
        Map.of("/**", new PathHandler(services, List.of())), Ordered.LOWEST_PRECEDENCE);
  }

  /** The actuator reads the query too, and its failure would be logged with a stack trace. */
  @Bean
  HandlerExceptionResolver badQueryResolver() {
    return (request, response, handler, failure) -> {
      if (!(failure instanceof InvalidParameterException)) {
        return null;
      }
      try {
        response.sendError(HttpServletResponse.SC_BAD_REQUEST, Exchange.BAD_QUERY);
      } catch (IOException e) {
        // The client has gone.
      }
      return new ModelAndView();
    };
  }

  /** Keeps Boot from adding this filter, whose work the dispatcher does again. */
  @Bean
  FilterRegistrationBean<RequestContextFilter> noRequestContextFilter() {
    var registration = new FilterRegistrationBean<>(new RequestContextFilter());
    registration.setEnabled(false);
    return registration;
  }
}
