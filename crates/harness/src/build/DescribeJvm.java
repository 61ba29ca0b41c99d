package localjudge;

import java.lang.management.ManagementFactory;

/**
 * Prints the home folder of this JVM, and then everything that a wrapper script might have changed.
 *
 * It is compiled with the user's flags, so it must be valid Java 7 and cause no warning.
 */
final class DescribeJvm {
    public static void main(String[] arguments) {
        System.out.println(System.getProperty("java.home"));
        System.out.println(System.getProperty("java.library.path"));
        System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments());
        for (String name : System.getenv().keySet()) {
            System.out.print("\0" + name + "=" + System.getenv(name));
        }
        System.out.flush();
    }
}
